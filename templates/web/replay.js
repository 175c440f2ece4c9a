const REST = 900;
const FOR_EACH_CHARACTER = 55;

const board = new Board(data.stage);
// The steps that are being gone through: the game's, or a variation's.
let line = data.steps;
let shown = 0;
let isPlaying = false;
let timer = null;
// The list follows the game until its reader takes hold of it.
let listFollows = true;

// For each variation, the line that it leaves and the step of that line that it follows.
const forks = new Map();

function listMoves(steps, list) {
  steps.forEach((step, index) => {
    step.button = make("button", step.comment.length > 0 ? "commented" : "", step.name);
    step.button.addEventListener("click", () => jump(index, true, steps));
    list.appendChild(make("li", "")).append(step.button);
    for (const variation of step.variations) {
      forks.set(variation, { outer: steps, index });
      const inner = list.appendChild(make("li", "variation")).appendChild(make("ol", ""));
      inner.setAttribute("aria-label", data.words.variation);
      listMoves(variation, inner);
    }
  });
}

listMoves(data.steps, element("moves"));
const moveButtons = element("moves").querySelectorAll("button");
for (const words of data.byline) write(element("byline").appendChild(make("p", "")), words);

function last() {
  return line.length - 1;
}

// Where the game's own moves were left, or the step of the game that is shown.
function placeInGame(steps = line, index = shown) {
  const fork = forks.get(steps);
  return fork ? placeInGame(fork.outer, fork.index) : index;
}

function tally([name, ...counts], side) {
  const node = make("div", "tally");
  node.append(picture("icon", data.stage.pieces[side]), make("b", "", name));
  node.append(...counts.map((count) => make("span", "", count)));
  return node;
}

function describe(step) {
  element("heading").textContent = forks.has(line) ? `${data.words.variation}: ${step.heading}` : step.heading;
  write(element("comment"), step.comment);
  element("board").setAttribute("aria-label", step.description);
  element("tallies").replaceChildren(...(step.tallies ?? []).map(tally));
  element("first-jare").hidden = step.tallies === null;
  element("first-jare").textContent = step.first_jare ?? "";
  element("scrub").value = placeInGame();
  element("scrub").setAttribute("aria-valuetext", step.heading);
  markCurrent(moveButtons, step.button);
  if (listFollows) scrollToShown();
}

function scrollToShown() {
  // The list scrolls by itself, so that the page stays on the board.
  const list = element("moves");
  const top = line[shown].button.offsetTop;
  const bottom = top + line[shown].button.offsetHeight;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, bottom - list.clientHeight));
}

async function show(index, isAnimated) {
  clearTimeout(timer);
  shown = Math.max(0, Math.min(last(), index));
  const step = line[shown];
  describe(step);
  if (isAnimated && step.action && !wantsStillness()) {
    board.show(step.before);
    if (!(await board.play(step.action))) return;
  }
  board.show(step.pieces);
  board.light(step.action?.lines ?? []);
  board.mark(step.marks);
  if (shown === last() && isPlaying) setPlaying(false);
  // A comment stays up long enough to be read.
  const length = element("comment").textContent.length;
  if (isPlaying) timer = setTimeout(() => show(shown + 1, true), REST + FOR_EACH_CHARACTER * length);
}

function setPlaying(playing) {
  clearTimeout(timer);
  isPlaying = playing;
  listFollows = true;
  element("play").textContent = data.words[playing ? "pause" : "play"];
  element("notes").setAttribute("aria-live", playing ? "off" : "polite");
}

function jump(index, isAnimated = false, steps = data.steps) {
  setPlaying(false);
  line = steps;
  show(index, isAnimated);
  linkTo(data.steps[placeInGame()].number);
}

// Past either end of a variation lies the line that it left.
function stepBy(way) {
  const fork = forks.get(line);
  const isInLine = shown + way >= 0 && shown + way <= last();
  if (isInLine || !fork) return jump(shown + way, way > 0 && isInLine, line);
  const replacesAMove = line[0].number === fork.outer[fork.index].number;
  jump(way < 0 && replacesAMove ? fork.index - 1 : fork.index, false, fork.outer);
}

// The step that the address names, or -1.
function linkedStep() {
  return data.steps.findIndex((step) => step.number === linkedNumber());
}

const actions = {
  first: () => jump(0),
  back: () => stepBy(-1),
  next: () => stepBy(1),
  last: () => jump(data.steps.length - 1),
  play: () => {
    setPlaying(!isPlaying);
    if (!isPlaying) linkTo(data.steps[placeInGame()].number);
    else if (shown === last()) show(0, false);
    else show(shown + 1, true);
  },
};
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", " ": "play" };

for (const id of Object.keys(actions)) element(id).addEventListener("click", actions[id]);
for (const hold of ["wheel", "touchstart", "pointerdown"]) {
  element("moves").addEventListener(hold, () => (listFollows = false), { passive: true });
}
element("scrub").max = last();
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
