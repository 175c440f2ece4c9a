const BEFORE_A_REPLY = 450;
const TO_READ = 1800;
// In piece radii: as wide as neighbouring points allow.
const TOUCH_TARGET = 2.66;
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const solved = new Set();
// Those that were solved, or whose answer was shown.
const done = new Set();
let sheet;
let puzzle;
let board;
// Each point's button.
let points;
let turnNumber;
// The right slides found so far, where all are asked for.
let found;
// One of "choosing", "taking", "busy", "refuted" and "over".
let state;
// The point of the chosen piece; then the options that differ only in the piece that they take.
let origin;
let captures;

const turn = () => puzzle.turns[turnNumber];

function say(spans, verdict = "") {
  write(element("says"), spans);
  element("says").className = verdict;
}

function sayPlainly(text) {
  say([[text]]);
}

function setState(next) {
  state = next;
  element("board").dataset.state = state;
  const slides = turn().options.filter((option) => option.from && option.from === origin);
  const open = { choosing: slides.map((option) => option.to), taking: captures.map((option) => option.taken) };
  for (const [point, button] of points) {
    const owner = board.owner(point);
    button.setAttribute("aria-label", owner === null ? point : `${point}, ${data.sides[owner]}`);
    button.setAttribute("aria-pressed", state === "choosing" && point === origin);
    button.classList.toggle("chosen", state === "choosing" && point === origin);
    button.classList.toggle("open", open[state]?.includes(point) ?? false);
    button.classList.toggle("own", state === "choosing" && owner === puzzle.side);
  }
  element("again").classList.toggle("chief", state === "refuted");
  element("next").classList.toggle("chief", state === "over");
}

// Sets the pieces as they are at the start of this turn.
function startTurn() {
  origin = null;
  // A removal has no slide before it.
  captures = turn().options.filter((option) => option.taken && !option.to);
  board.show(turn().pieces);
  setState(captures.length > 0 ? "taking" : "choosing");
}

function retry() {
  startTurn();
  sayPlainly(turn().how);
}

function restart() {
  turnNumber = 0;
  found = new Set();
  retry();
}

function choose(point) {
  if (state === "refuted") retry();
  if (state === "taking") {
    const option = captures.find((capture) => capture.taken === point);
    if (option) judge(option);
  } else if (state === "choosing") {
    const options = turn().options.filter((option) => option.to === point && (option.from ?? null) === origin);
    if (options.length > 0) return move(options);
    const isOwn = turn().options[0].from && board.owner(point) === puzzle.side;
    sayPlainly(origin && !isOwn ? data.words.cannot : turn().how);
    if (isOwn) origin = point === origin ? null : point;
    setState("choosing");
  }
}

async function move(options) {
  setState("busy");
  if (!(await board.arrive(options[0]))) return;
  if (!options[0].taken) return judge(options[0]);
  captures = options;
  sayPlainly(data.words.take);
  setState("taking");
}

async function judge(option) {
  setState("busy");
  if (!(await board.take(option.taken))) return;
  if (option.fault) return refute(option);
  if (option.wins) return finish(option.wins);
  if (puzzle.progress) return count(option);
  if (!turn().defence) return finish();
  const key = turn().options[turn().key];
  if (option !== key) {
    say(turn().also, "right");
    if (!(await board.wait(TO_READ))) return;
    board.show(turn().pieces);
    if (!(await board.play(key))) return;
  }
  const [reply, words] = turn().defence;
  if (!(await replyWith(reply))) return;
  turnNumber += 1;
  origin = null;
  say(words, "right");
  setState("choosing");
}

async function replyWith(reply) {
  return (await board.wait(BEFORE_A_REPLY)) && board.play(reply);
}

async function refute(option) {
  say(option.fault, "wrong");
  if (!option.reply || (await replyWith(option.reply))) setState("refuted");
}

async function count(option) {
  found.add(option);
  if (found.size > puzzle.progress.length) return finish();
  say(puzzle.progress[found.size - 1], "right");
  if (await board.wait(BEFORE_A_REPLY)) startTurn();
}

// The nearest puzzle after this one that is not done, going round to the first; or -1.
function nextToDo() {
  const here = sheet.puzzles.indexOf(puzzle);
  const isToDo = (other) => other !== puzzle && !done.has(other);
  const later = sheet.puzzles.findIndex((other, index) => index > here && isToDo(other));
  return later >= 0 ? later : sheet.puzzles.findIndex(isToDo);
}

function showProgress() {
  const isFinished = sheet.puzzles.every((other) => done.has(other));
  const score = sheet.puzzles.filter((other) => solved.has(other)).length;
  element("finished").textContent = isFinished ? sheet.endings[score] : "";
  element("next").hidden = nextToDo() < 0;
}

function markDone() {
  done.add(puzzle);
  showProgress();
  setState("over");
}

function finish(words = puzzle.solved) {
  solved.add(puzzle);
  element("numbers").children[sheet.puzzles.indexOf(puzzle)].classList.add("solved");
  say(words, "right");
  markDone();
}

async function showAnswer() {
  restart();
  say(puzzle.answer);
  setState("busy");
  const line = puzzle.turns.flatMap(({ options, key, defence }) => [options[key], ...(defence ?? []).slice(0, 1)]);
  for (const action of puzzle.progress ? turn().options.filter((option) => !option.fault) : line) {
    if (!(await board.wait(2 * BEFORE_A_REPLY))) return;
    if (puzzle.progress) board.show(turn().pieces);
    if (!(await board.play(action))) return;
  }
  markDone();
}

// The nearest point that lies that way, preferring one straight ahead.
function pointTowards(from, [right, down]) {
  const [x, y] = board.stage.points[from];
  const cost = (point) => {
    const [toX, toY] = board.stage.points[point];
    const ahead = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down - (toY - y) * right);
    return ahead > 0.1 ? ahead + 4 * aside : Infinity;
  };
  return [...points.keys()].reduce((best, point) => (cost(point) < cost(best) ? point : best), from);
}

function pointButton(point) {
  const button = make("button", "point");
  board.put(button, point, TOUCH_TARGET);
  // The board is one stop for the Tab key, and the arrows move within it.
  button.tabIndex = -1;
  button.addEventListener("focus", () => points.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
  button.addEventListener("click", () => choose(point));
  button.addEventListener("keydown", (event) => {
    if (!WAYS[event.key]) return;
    event.preventDefault();
    points.get(pointTowards(point, WAYS[event.key])).focus();
  });
  button.addEventListener("pointerdown", (event) => button.setPointerCapture(event.pointerId));
  button.addEventListener("pointerup", (event) => dragged(point, document.elementFromPoint(event.clientX, event.clientY)));
  element("board").append(button);
  return [point, button];
}

// A piece that is let go over another point slides there.
function dragged(from, node) {
  const to = node?.dataset.point;
  if (state !== "choosing" || !to || to === from || board.owner(from) !== puzzle.side || !turn().options[0].from) return;
  origin = from;
  choose(to);
}

function openPuzzle(index) {
  puzzle = sheet.puzzles[index];
  // Whatever the last board was playing must stop.
  board?.show([]);
  board = new Board(data.stages[puzzle.game]);
  points = new Map(Object.keys(board.stage.points).map(pointButton));
  points.get(puzzle.turns[0].pieces[puzzle.side][0] ?? [...points.keys()][0]).tabIndex = 0;
  element("heading").textContent = puzzle.heading;
  element("side").replaceChildren(picture("icon", board.stage.pieces[puzzle.side]));
  element("to-move").textContent = puzzle.to_move;
  element("stars").textContent = puzzle.stars ? "★".repeat(puzzle.stars).padEnd(3, "☆") : "";
  write(element("task"), puzzle.task);
  const numbers = element("numbers");
  markCurrent(numbers.children, numbers.children[index]);
  numbers.scrollLeft = numbers.children[index].offsetLeft - numbers.clientWidth / 2;
  showProgress();
  restart();
}

function goTo(index) {
  openPuzzle(index);
  linkTo(index + 1);
}

function openSheet(index) {
  sheet = data.sheets[index];
  const numberButton = (listed, place) => {
    const button = make("button", solved.has(listed) ? "solved" : "", place + 1);
    button.addEventListener("click", () => goTo(place));
    return button;
  };
  element("numbers").replaceChildren(...sheet.puzzles.map(numberButton));
  element("note").textContent = sheet.label ? `${sheet.label} · ${sheet.note}` : sheet.note;
  openPuzzle(sheet.puzzles[linkedNumber() - 1] ? linkedNumber() - 1 : 0);
}

element("sheet-choice").hidden = data.sheets.length === 1;
element("sheet").append(...data.sheets.map(({ label }) => make("option", "", label ?? "")));
element("sheet").addEventListener("change", (event) => openSheet(event.target.selectedIndex));
element("answer").hidden = !data.shows_answers;
element("answer").addEventListener("click", showAnswer);
element("again").addEventListener("click", () => (state === "refuted" || state === "taking" ? retry() : restart()));
element("hint").addEventListener("click", () => say(puzzle.hint));
element("next").addEventListener("click", () => goTo(nextToDo()));
addEventListener("hashchange", () => openSheet(data.sheets.indexOf(sheet)));
document.addEventListener("keydown", (event) => event.key === "Escape" && state !== "over" && retry());
for (const paragraph of data.rules) write(element("rules").appendChild(make("p", "")), paragraph);
openSheet(0);
