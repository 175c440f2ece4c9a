const REST = 900;
const FOR_EACH_CHARACTER = 55;

const board = new Board(data.stage);
const last = data.steps.length - 1;
let shown = 0;
let isPlaying = false;
let timer = null;
// The list follows the game until its reader takes hold of it.
let listFollows = true;

const moveButtons = data.steps.map((step, index) => {
  const button = make("button", step.comment ? "commented" : "", step.name);
  button.addEventListener("click", () => jump(index, true));
  element("moves").appendChild(make("li", "")).append(button);
  return button;
});

function tally([name, ...counts], side) {
  const node = make("div", "tally");
  node.append(picture("icon", data.stage.pieces[side]), make("b", "", name));
  node.append(...counts.map((count) => make("span", "", count)));
  return node;
}

function describe(step) {
  element("heading").textContent = step.heading;
  element("comment").textContent = step.comment;
  element("board").setAttribute("aria-label", step.description);
  element("tallies").replaceChildren(...(step.tallies ?? []).map(tally));
  element("first-jare").hidden = step.tallies === null;
  element("first-jare").textContent = step.first_jare ?? "";
  element("scrub").value = shown;
  element("scrub").setAttribute("aria-valuetext", step.heading);
  markCurrent(moveButtons, moveButtons[shown]);
  if (listFollows) scrollToShown();
}

function scrollToShown() {
  // The list scrolls by itself, so that the page stays on the board.
  const list = element("moves");
  const top = moveButtons[shown].offsetTop;
  const bottom = top + moveButtons[shown].offsetHeight;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, bottom - list.clientHeight));
}

async function show(index, isAnimated) {
  clearTimeout(timer);
  shown = Math.max(0, Math.min(last, index));
  const step = data.steps[shown];
  describe(step);
  if (isAnimated && step.action && !wantsStillness()) {
    board.show(step.before);
    if (!(await board.play(step.action))) return;
  }
  board.show(step.pieces);
  board.light(step.action?.lines ?? []);
  board.mark(step.marks);
  if (shown === last && isPlaying) setPlaying(false);
  // A comment stays up long enough to be read.
  if (isPlaying) timer = setTimeout(() => show(shown + 1, true), REST + FOR_EACH_CHARACTER * step.comment.length);
}

function setPlaying(playing) {
  clearTimeout(timer);
  isPlaying = playing;
  listFollows = true;
  element("play").textContent = data.words[playing ? "pause" : "play"];
  element("notes").setAttribute("aria-live", playing ? "off" : "polite");
}

function jump(index, isAnimated = false) {
  setPlaying(false);
  show(index, isAnimated);
  linkTo(data.steps[shown].number);
}

// The step that the address names, or -1.
function linkedStep() {
  return data.steps.findIndex((step) => step.number === linkedNumber());
}

const actions = {
  first: () => jump(0),
  back: () => jump(shown - 1),
  next: () => jump(shown + 1, shown < last),
  last: () => jump(last),
  play: () => {
    setPlaying(!isPlaying);
    if (!isPlaying) linkTo(data.steps[shown].number);
    else if (shown === last) show(0, false);
    else show(shown + 1, true);
  },
};
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", " ": "play" };

for (const id of Object.keys(actions)) element(id).addEventListener("click", actions[id]);
for (const hold of ["wheel", "touchstart", "pointerdown"]) {
  element("moves").addEventListener(hold, () => (listFollows = false), { passive: true });
}
element("scrub").max = last;
element("scrub").addEventListener("input", (event) => jump(Number(event.target.value)));
addEventListener("hashchange", () => linkedStep() >= 0 && jump(linkedStep()));
document.addEventListener("keydown", (event) => {
  // Space on a focused button is that button's own.
  const isButtonPress = event.key === " " && event.target.tagName === "BUTTON";
  if (!keys[event.key] || isButtonPress || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});

setPlaying(linkedStep() < 0 && !wantsStillness());
show(linkedStep(), false);
