"use strict";
const pictures = document.querySelectorAll(".step");
const notes = document.querySelectorAll(".note");
const element = (id) => document.getElementById(id);
const last = pictures.length - 1;
let shown = 0;
let timer = null;

function show(step) {
  pictures[shown].hidden = notes[shown].hidden = true;
  shown = Math.max(0, Math.min(last, step));
  pictures[shown].hidden = notes[shown].hidden = false;
  element("scrub").value = shown;
}

function setPlaying(playing) {
  clearTimeout(timer);
  // A comment stays up long enough to be read.
  const wait = 1100 + 55 * notes[shown].querySelector("p").textContent.length;
  timer = playing ? setTimeout(() => { show(shown + 1); setPlaying(shown < last); }, wait) : null;
  element("play").textContent = element("play").dataset[playing ? "pause" : "play"];
  element("notes").setAttribute("aria-live", playing ? "off" : "polite");
}

function jump(step) {
  setPlaying(false);
  show(step);
}

const actions = {
  first: () => jump(0),
  back: () => jump(shown - 1),
  next: () => jump(shown + 1),
  last: () => jump(last),
  play: () => {
    if (timer === null && shown === last) show(0);
    setPlaying(timer === null);
  },
};
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", " ": "play" };

for (const id of Object.keys(actions)) element(id).addEventListener("click", actions[id]);
element("scrub").addEventListener("input", (event) => jump(Number(event.target.value)));
document.addEventListener("keydown", (event) => {
  // Space on a focused button is that button's own.
  const isButtonPress = event.key === " " && event.target.tagName === "BUTTON";
  if (!keys[event.key] || isButtonPress || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
setPlaying(last > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches);
