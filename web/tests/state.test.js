// Random sequences of actions, with no browser. What the page promises is checked after each one.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { OFFERED, paperFor } from "../generated/state/choices.js";
import { classMark, NO_CLASS } from "../generated/state/class.js";
import { handedOut, historyMarks, overlapOf, runsOf, standInFor } from "../generated/state/downloads.js";
import { redrawn } from "../generated/state/figure.js";
import { inAnotherHistory } from "../generated/state/histories.js";
import { lacksItsKey, sheetThatDoesNotFit } from "../generated/state/keys.js";
import { linked, queryOf } from "../generated/state/link.js";
import { addressOf, mayRepeatTheHistory, worksheetPrinting } from "../generated/state/orders.js";
import { firstState, next, tableOf } from "../generated/state/state.js";
import { figureMarks, unsaved } from "../generated/state/unsaved.js";

const SETTINGS = { seed: 1, numRuns: 400 };
const one = (...values) => fc.constantFrom(...values);
const change = (name, values) => values.map((value) => ({ [name]: value }));
const action = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const pupilsOf = (names) => names.map((name) => ({ name, level: null, language: null, large_print: null, text: null }));
const names = fc.subarray(["Amina", "Brian", "Chloé", "Daniel"], { minLength: 1 });

const OF_THE_LOOK = fc.oneof(
  change("paper", one("a4", "letter")),
  change("title", one("", "For Amina")),
  change("language", one("en", "so")),
  ...["hints", "large_print", "text", "duplex", "stars"].map((name) => change(name, fc.boolean())),
);
const OF_THE_PUZZLES = fc.oneof(
  change("form", one(...OFFERED.form)),
  change("game", one(...OFFERED.game)),
  change("level", one(...OFFERED.level)),
  change("seed", one("1", "2")),
  change("kind", one([], ["win-in-1"])),
  change("ready_made", one("", "", "shax-tour")),
);

// Some stand for what the page does once the engine has answered, and are made into actions by `acted`.
const STEP = fc.oneof(
  action("choose", { change: OF_THE_LOOK, isOfTheLook: fc.constant(true) }),
  action("choose", { change: OF_THE_PUZZLES }),
  action("swaps", { numbers: fc.array(one(1, 2, 3), { maxLength: 2 }) }),
  { weight: 3, arbitrary: action("download", { document: one(0, 1) }) },
  action("pasteAndRead", { names }),
  action("openClass", { names }),
  action("correct", {
    index: one(0, 1),
    change: fc.oneof(change("name", one("", "Zawadi")), change("level", one("easy"))),
  }),
  action("correct", { index: one(0, 1), change: change("isAway", fc.boolean()) }),
  action("clearClass"),
  action("historyOpened", {
    file: one({ name: "h.yaml", contents: "runs:" }, { name: "h.yaml", contents: "runs: []" }),
  }),
  action("changeHistory", {
    change: fc.oneof(
      change("isKept", fc.boolean()),
      change("choices", one({}, { 1: false }, { 2: false }, { 1: true })),
    ),
  }),
  action("changeFigure", { change: change("caption", one("", "One", "Two")) }),
  action("move"),
  action("changeTable", { change: one({ record: "", isPlayed: false }, { opponent: "" }, { opponent: "hard" }) }),
  action("save", { of: one("class", "history", "figure", "game") }),
  { weight: 2, arbitrary: fc.record({ type: one("undo", "redo"), of: one("class", "history", "figure", "game") }) },
);

const stepsOf = (state, of) => (of === "game" ? tableOf(state) : state[of]);

// All of a job that decides which puzzles each pupil is dealt.
function dealing({ order: { job, files } }) {
  const { page, sheets, ...deciding } = job.puzzles ?? job.print;
  assert.ok(page);
  return JSON.stringify([deciding, sheets.test, sheets.booklet || sheets.impose, files]);
}

function dealOf(printing) {
  return dealing(printing) + (printing.order.job.puzzles ?? printing.order.job.print).sheets.absent;
}

function downloaded(state, sheets, run, document = 0) {
  const file = { sheets, run, names: [], unitSheets: [], unitAnswers: [] };
  return next(state, { type: "downloaded", printing: worksheetPrinting(state), document, file });
}

function acted(state, step) {
  const { finder } = NO_CLASS;
  const found = step.names && { pupils: pupilsOf(step.names), notes: [] };
  const from = tableOf(state).now;
  switch (step.type) {
    case "download": {
      const printing = worksheetPrinting(state);
      const [deal, document] = [dealOf(printing), Math.min(step.document, printing.nouns.length - 1)];
      const short = String(ids.get(deal) ?? ids.set(deal, ids.size).get(deal));
      return downloaded(state, [{ pupil: null, code: short }], short, document);
    }
    case "pasteAndRead": {
      const paste = { type: "paste", text: step.names.join("\n"), finder };
      return next(next(state, paste), { ...paste, type: "pasteRead", found });
    }
    case "openClass":
      return next(state, { type: "classOpened", file: { name: "c.csv", contents: step.names.join() }, finder, found });
    case "move":
      return next(state, { type: "moved", game: "shax", from, record: `${from.record} m`, isReply: false });
    case "save": {
      const marks = {
        class: [classMark(state.class.now)],
        history: historyMarks(state.downloads, state.history.now),
        figure: figureMarks(state.figure.now).inThePicture,
        game: [from.record],
      };
      return next(state, { type: "saved", marks: marks[step.of] });
    }
    default:
      return next(state, step);
  }
}
const ids = new Map();

function afterEachStep(check) {
  const run = (steps) => {
    const past = [];
    let state = firstState(7, "en-GB");
    for (const step of steps) {
      const after = acted(state, step);
      past.push({ step, before: state, after });
      check(state, step, after, past);
      state = after;
    }
  };
  fc.assert(fc.property(fc.array(STEP, { maxLength: 40, size: "max" }), run), SETTINGS);
}

test("a download never changes or goes, and making one changes nothing on the screen", () => {
  afterEachStep((before, step, after) => {
    const facts = ({ downloads }) => downloads.map(({ order, sheets, run }) => ({ order, sheets, run }));
    assert.deepEqual(facts(after).slice(0, before.downloads.length), facts(before));
    if (step.type !== "download") return assert.deepEqual(after.downloads, before.downloads);
    const { order } = worksheetPrinting(before);
    assert.deepEqual(worksheetPrinting(after).order, order);
    assert.ok(after.downloads.some((download) => JSON.stringify(download.order) === JSON.stringify(order)));
  });
});

test("the history is exactly the sheets that were downloaded while it was open, as the teacher has ticked them", () => {
  afterEachStep((_, __, after, past) => {
    const { edition, choices } = after.history.now;
    const expected = new Set();
    for (const { step, before, after: then } of past) {
      if (step.type !== "download") continue;
      const printing = worksheetPrinting(before);
      const isIt = (one) =>
        one.edition === printing.edition && JSON.stringify(one.order) === JSON.stringify(printing.order);
      const areSheets = step.document === 0 || printing.nouns.length === 1;
      const isIn = choices[then.downloads.find(isIt).number] ?? printing.edition === edition;
      if (areSheets && isIn) expected.add(String(ids.get(dealOf(printing))));
    }
    const runs = runsOf(after.downloads, after.history.now).map(({ contents }) => contents);
    assert.deepEqual(runs.toSorted(), [...expected].toSorted());
  });
});

test("puzzles change only with what they depend on, and changing a choice back brings them back", () => {
  afterEachStep((before, step, after) => {
    const isAbsence = step.type === "correct" && "isAway" in step.change;
    const isElsewhere = ["changeFigure", "move", "changeTable", "save"].includes(step.type);
    if (step.isOfTheLook || isAbsence || isElsewhere) {
      assert.equal(dealing(worksheetPrinting(after)), dealing(worksheetPrinting(before)));
    }
    if (step.type !== "choose") return;
    const [name] = Object.keys(step.change);
    const back = (state) => next(state, { type: "choose", change: { [name]: before.choices.worksheets[name] } });
    assert.deepEqual(worksheetPrinting(back(after)).order, worksheetPrinting(before).order);
    // What was downloaded comes back even after something else has been.
    const download = (state) => acted(state, { type: "download", document: 0 });
    const detour = back(download(next(download(before), step)));
    assert.deepEqual(worksheetPrinting(detour).order, worksheetPrinting(before).order);
  });
});

test("an answer that comes too late changes nothing", () => {
  afterEachStep((before, _, after) => {
    const found = { pupils: pupilsOf(["Late"]), notes: [] };
    assert.equal(next(after, { type: "pasteRead", text: "Late", finder: NO_CLASS.finder, found }).class, after.class);
    const from = tableOf(before).now;
    const reply = next(after, { type: "moved", game: "shax", from, record: "late", isReply: true });
    assert.equal(reply === after, from !== tableOf(after).now);
  });
});

test("undo takes back each change to a class, a history, a figure or a game, and redo makes it again", () => {
  afterEachStep((before, step, after) => {
    if (step.type === "undo" || step.type === "redo") return;
    for (const of of ["class", "history", "figure", "game"]) {
      const [was, is] = [stepsOf(before, of), stepsOf(after, of)];
      if (JSON.stringify(was.now) === JSON.stringify(is.now) && was.past.length === is.past.length) continue;
      assert.deepEqual(is.past.slice(0, was.past.length + 1), [...was.past, was.now]);
      if (was.future.length === 0) assert.equal(is.past.length, was.past.length + 1);
      const undone = next(after, { type: "undo", of });
      assert.deepEqual(stepsOf(undone, of).now, was.now);
      assert.deepEqual(stepsOf(next(undone, { type: "redo", of }), of).now, is.now);
    }
  });
});

test("leaving asks if, and only if, something is unsaved", () => {
  afterEachStep((_, __, after, past) => {
    const written = ({ rows }) =>
      JSON.stringify(rows.filter(({ name }) => name).map(({ name, level }) => [name, level]));
    const wasEver = (types, of, isLike) =>
      past.some(({ step, after: then }) => types.includes(step.type) && (step.of ?? of) === of && isLike(then));
    const isClassUnsaved = (one) =>
      written(one) !== "[]" &&
      !wasEver(["save", "openClass"], "class", (then) => written(then.class.now) === written(one));
    const wasDisplaced = (one) =>
      past.some(
        ({ step, before, after: then }) =>
          (["openClass", "pasteAndRead"].includes(step.type) && before.class.now === one) ||
          (before.class.future.at(-1) === one && step.type !== "redo" && then.class.future.length === 0),
      );
    const { caption } = after.figure.now;
    const { record, isPlayed } = tableOf(after).now;
    const expected = {
      "a figure": caption !== "" && !wasEver(["save"], "figure", (then) => then.figure.now.caption === caption),
      "a game": isPlayed && !wasEver(["save"], "game", (then) => tableOf(then).now.record === record),
    };
    if (isClassUnsaved(after.class.now)) expected["the class"] = true;
    else if (!after.class.past.filter(wasDisplaced).some(isClassUnsaved)) expected["the class"] = false;
    for (const [thing, isUnsaved] of Object.entries(expected))
      assert.equal(unsaved(after).includes(thing), isUnsaved, thing);

    const runs = (state) => runsOf(state.downloads, state.history.now).map(({ name }) => name);
    const isInAFile = (name) => after.saved.includes(name.replace("downloads/", "download "));
    if (after.history.now.isKept && !runs(after).every(isInAFile)) assert.ok(unsaved(after).includes("the history"));
    const last = past.at(-1).step;
    if (last.type === "save" && last.of === "history" && after.historiesOpened === 0)
      assert.ok(!unsaved(after).includes("the history"));
    if (after.downloads.length === 0) assert.ok(!unsaved(after).includes("some answers"));
  });
});

test("sheets without their answers are unsaved, and so is a history that another took the place of", () => {
  let state = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  state = acted(state, { type: "download", document: 0 });
  assert.deepEqual(unsaved(state), ["the history", "some answers"]);
  state = acted(state, { type: "download", document: 1 });
  assert.deepEqual(unsaved(acted(state, { type: "save", of: "history" })), []);
  const opened = (before, name) => next(before, { type: "historyOpened", file: { name, contents: "" } });
  const first = opened(state, "5b");
  assert.equal(runsOf(first.downloads, first.history.now).length, 1);
  const second = opened(first, "6a");
  assert.deepEqual([runsOf(second.downloads, second.history.now), unsaved(second)], [[], ["the history"]]);
  for (const before of [first, second]) assert.deepEqual(opened(before, "5b").history.now, first.history.now);
});

test("sheets stay unsaved when the opening of their history is undone, and the next one takes them in", () => {
  const opened = (before) => next(before, { type: "historyOpened", file: { name: "h", contents: "" } });
  const withSheets = acted(opened(firstState(7, "en")), { type: "download", document: 0 });
  const undone = next(withSheets, { type: "undo", of: "history" });
  assert.ok(unsaved(undone).includes("the history"));
  const again = opened(undone);
  assert.equal(runsOf(again.downloads, again.history.now).length, 1);
  assert.ok(!unsaved(acted(again, { type: "save", of: "history" })).includes("the history"));
});

test("marks are unsaved until their history is saved, and stay with their download", () => {
  const grid = { title: null, rows: [["Amina", "6"]] };
  let state = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  const sheets = [{ pupil: "Amina", code: "1" }];
  state = acted(downloaded(state, sheets, "1"), { type: "save", of: "history" });
  const firstWeek = worksheetPrinting(state).order;
  state = next(state, { type: "typeMarks", run: "download 1", draft: grid });
  assert.deepEqual([unsaved(state), worksheetPrinting(state).order], [["some marks", "some answers"], firstWeek]);

  const entering = { type: "marksEntered", from: state.history.now, run: "download 1", grid };
  const undone = next(state, { type: "undo", of: "history" });
  assert.equal(next(undone, entering), undone);
  state = next(state, entering);
  const marksFollowed = (then) => worksheetPrinting(then).order.job.puzzles.typed_marks;
  assert.deepEqual([unsaved(state), marksFollowed(state)], [["the history", "some answers"], [grid]]);
  assert.deepEqual(unsaved(acted(state, { type: "save", of: "history" })), ["some answers"]);
  assert.ok(unsaved(next(state, { type: "historyOpened", file: { name: "h", contents: "" } })).includes("the history"));

  const withAnother = downloaded(state, [...sheets, { pupil: "Brian", code: "2" }], "1");
  assert.equal(runsOf(withAnother.downloads, withAnother.history.now).length, 2);
  const unticked = next(state, { type: "changeHistory", change: { choices: { 1: false } } });
  assert.deepEqual(marksFollowed(unticked), []);
  assert.deepEqual(unsaved(acted(unticked, { type: "save", of: "history" })), ["some marks"]);
});

test("a link gives back its choices, and holds no name", () => {
  afterEachStep((_, __, after) => {
    assert.doesNotMatch(addressOf(after), /Amina|Brian|Zawadi|h\.yaml/);
    const choices = after.choices.worksheets;
    const elsewhere = firstState(99, "en-US").choices.worksheets;
    assert.equal(queryOf(linked(elsewhere, queryOf(choices, [2])).choices, [2]), queryOf(choices, [2]));
  });
});

test("letters that are typed one after another are one step, and rubbing out is not", () => {
  const paste = (state, text) => next(state, { type: "paste", text, finder: NO_CLASS.finder });
  const { past, now } = ["A", "Am", "Ami", "Am", ""].reduce(paste, firstState(1, "en")).class;
  assert.deepEqual(
    [...past, now].map(({ pasted }) => pasted),
    ["", "Ami", "Am", ""],
  );
});

test("the first paper follows the locale", () => {
  assert.deepEqual(["en-US", "fr-CA", "en-GB", "sw-KE", "so"].map(paperFor), ["letter", "letter", "a4", "a4", "a4"]);
});

test("an opened history takes in no other class's sheets, and new puzzles can be taken back with their swaps", () => {
  let state = next(firstState(7, "en"), { type: "swaps", numbers: [2] });
  const printing = worksheetPrinting(state);
  const back = next(next(state, { type: "newPuzzles", seed: 8 }), { type: "otherPuzzles", direction: "before" });
  assert.deepEqual(worksheetPrinting(back).order, printing.order);
  state = downloaded(acted(state, { type: "openClass", names: ["Amina"] }), [{ pupil: "Amina", code: "1" }], "1");
  const runsWith = (name) => {
    const withAClass = acted(state, { type: "openClass", names: [name] });
    const { downloads, history } = next(withAClass, { type: "historyOpened", file: { name: "h", contents: "" } });
    return runsOf(downloads, history.now).length;
  };
  assert.deepEqual(["Amina", "Brian"].map(runsWith), [1, 0]);
});

// Each word is a week, a pupil and their puzzles, as in "1Ax".
const ofAUnit = (words) =>
  (words.match(/\S+/g) ?? []).map(([week, pupil, puzzles]) => ({ week: Number(week), pupil, code: week + puzzles }));

test("a unit's key is refused if a week's saved sheets have other puzzles or other pupils", () => {
  for (const [saved, key, unfittingWeek] of [
    ["", "1Ax 1By", undefined],
    ["1Ax 1By", "1Ax 1By 2Ax 2By", undefined],
    ["1Ax 1By, 1By", "1By", undefined],
    ["1By", "1Ax 1By", undefined],
    ["1Ax 1By", "2Ax 2Bz", undefined],
    ["1Ax 1By, 1Ax 1Bz", "1Ax 1Bz", undefined],
    ["1Ax 1By, 1Bz", "1Ax 1Bz", undefined],
    ["1Ax 1By", "1By", 1],
    ["1Ax 1By, 1Cx", "1Ax 1Cx", 1],
    ["1Ax 1By", "1Ax 1Bz", 1],
    ["1Ax 1By", "1Bz", 1],
    ["1By", "1Ax 1Bz", 1],
    ["1Ax 1By", "1Cx", 1],
    ["1Ax 2Ax", "1Ax 2Ay", 2],
  ]) {
    const downloads = saved.split(",").map((words) => ({ unitSheets: ofAUnit(words) }));
    const found = sheetThatDoesNotFit(ofAUnit(key), downloads);
    assert.equal(found?.week, unfittingWeek, `${saved}, ${key}`);
  }
});

test("the puzzles that a link replaced can be taken back with their swaps", () => {
  const state = next(firstState(7, "en"), { type: "swaps", numbers: [2] });
  for (const query of ["seed=5", "seed=7&level=hard", "form=test&seed=5&game=shisima"]) {
    const followed = next(state, { type: "follow", address: `#worksheets?${query}`, isTheFirst: false });
    assert.deepEqual(worksheetPrinting(followed).order.job.puzzles.swap, []);
    assert.deepEqual(
      worksheetPrinting(next(followed, { type: "otherPuzzles", direction: "before" })),
      worksheetPrinting(state),
    );
  }
});

test("a worksheet that was swapped in or saved stays as it was when a test joins the history", () => {
  const begun = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  const make = (state, form) => next(state, { type: "choose", change: { form } });
  const afterATest = (state) => make(acted(make(state, "test"), { type: "download", document: 0 }), "");
  for (const settling of [
    { type: "swaps", numbers: [2] },
    { type: "setSaved", sheets: [], printing: worksheetPrinting(begun) },
  ]) {
    const settled = next(begun, settling);
    const later = afterATest(settled);
    assert.deepEqual(worksheetPrinting(later).order, worksheetPrinting(settled).order);
    assert.deepEqual([settled, later, next(later, { type: "newPuzzles", seed: 9 })].map(mayRepeatTheHistory), [
      false,
      true,
      false,
    ]);
  }
  assert.deepEqual(worksheetPrinting(afterATest(begun)).order.job.puzzles.avoid, ["downloads/1"]);
});

test("a unit's sheets lack their key until one is saved for each of their pupils", () => {
  const saved = (sheets, answers) => ({
    order: { job: { unit: {} } },
    unitSheets: ofAUnit(sheets),
    unitAnswers: ofAUnit(answers),
  });
  const sheets = saved("3Ax 3By", "");
  for (const [answers, isLacking] of [
    ["3Ax 3By", false],
    ["2Ax 2By 3Ax 3By", false],
    ["2Ax 2By", true],
    ["3Ax 3Bx", true],
    ["3Ax", true],
  ])
    assert.equal(lacksItsKey(sheets, [sheets, saved("", answers)]), isLacking, answers);
  assert.equal(lacksItsKey(saved("", ""), []), false);
});

test("an opened history takes in a download with its marks", () => {
  const grid = { title: null, rows: [["Amina", "6"]] };
  let state = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  for (const document of [0, 1]) state = acted(state, { type: "download", document });
  state = next(state, { type: "typeMarks", run: "download 1", draft: grid });
  state = next(state, { type: "marksEntered", from: state.history.now, run: "download 1", grid });
  state = next(state, { type: "historyOpened", file: { name: "h", contents: "" } });
  assert.deepEqual([state.history.now.marks, unsaved(state)], [{ "download 1": grid }, ["the history"]]);
  assert.deepEqual(unsaved(acted(state, { type: "save", of: "history" })), []);
});

test("a history is saved only as it was saved last", () => {
  const saved = (state) => acted(state, { type: "save", of: "history" });
  const ticked = (state, isIn) => next(state, { type: "changeHistory", change: { choices: { 1: isIn } } });
  let state = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  for (const document of [0, 1]) state = acted(state, { type: "download", document });
  state = ticked(saved(ticked(saved(state), false)), true);
  assert.deepEqual([unsaved(state), unsaved(saved(state))], [["the history"], []]);
});

test("swaps are unsaved once the address no longer holds them, until they are downloaded or saved in a set", () => {
  const swapped = next(firstState(7, "en"), { type: "swaps", numbers: [2] });
  const areUnsaved = (state) => unsaved(state).includes("some swaps");
  const downloadedOnes = acted(swapped, { type: "download", document: 0 });
  const broughtBack = next(next(swapped, { type: "newPuzzles", seed: 9 }), {
    type: "otherPuzzles",
    direction: "before",
  });
  const savedOnes = next(swapped, { type: "setSaved", sheets: [], printing: worksheetPrinting(swapped) });
  assert.deepEqual([swapped, next(swapped, { type: "newPuzzles", seed: 9 })].map(areUnsaved), [false, false]);
  for (const step of [
    { type: "follow", address: "#lessons", isTheFirst: false },
    { type: "choose", change: { form: "test" } },
    { type: "choose", change: { game: "shisima" } },
    { type: "choose", change: { level: "hard" } },
    { type: "sourceOpened", source: { file: { name: "s", contents: "" }, names: ["Amina"] }, look: {} },
    { type: "historyOpened", file: { name: "h", contents: "" } },
    { type: "pasteAndRead", names: ["Amina"] },
  ]) {
    const after = [swapped, broughtBack, downloadedOnes, savedOnes].map((state) => acted(state, step));
    assert.deepEqual(after.map(areUnsaved), [true, true, false, false], JSON.stringify(step));
  }
  const afterOthers = (change) => acted(next(swapped, { type: "choose", change }), { type: "download", document: 0 });
  assert.deepEqual([{ level: "hard" }, { form: "test" }].map(afterOthers).map(areUnsaved), [false, true]);
});

test("a pasted class and a drawn position are still unsaved after something has taken their place", () => {
  const pasted = acted(firstState(7, "en"), { type: "pasteAndRead", names: ["Amina"] });
  assert.deepEqual(unsaved(acted(pasted, { type: "openClass", names: ["Brian"] })), ["the class"]);
  const draw = (state, position) =>
    next(state, { type: "changeFigure", change: { ...redrawn(state.figure.now, { position }), source: "position" } });
  const drawn = draw(firstState(7, "en"), "black: a1");
  const hidden = next(drawn, { type: "changeFigure", change: { source: "record" } });
  const afterAnother = (state) => unsaved(acted(draw(state, "white: g7"), { type: "save", of: "figure" }));
  assert.deepEqual([drawn, hidden].map(afterAnother), [[], ["a figure"]]);
});

test("sheets that were unticked are in the history again once they are downloaded anew", () => {
  let state = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  state = acted(state, { type: "download", document: 0 });
  state = next(state, { type: "changeHistory", change: { choices: { 1: false } } });
  const runsAfter = (document) => {
    const { downloads, history } = acted(state, { type: "download", document });
    return runsOf(downloads, history.now).length;
  };
  assert.deepEqual([0, 1].map(runsAfter), [1, 0]);
});

test("puzzles that were gone back from can be had again with their swaps, even after newer ones", () => {
  const go = (state, direction) => next(state, { type: "otherPuzzles", direction });
  const swapped = next(next(firstState(7, "en"), { type: "newPuzzles", seed: 8 }), { type: "swaps", numbers: [2] });
  const back = go(swapped, "before");
  const newer = next(back, { type: "newPuzzles", seed: 9 });
  assert.deepEqual(unsaved(back), ["some swaps"]);
  for (const again of [go(back, "after"), go(go(newer, "before"), "before")])
    assert.deepEqual(worksheetPrinting(again), worksheetPrinting(swapped));
});

test("a class or a history that Undo went back from outlasts the next change", () => {
  const undo = (state, of, times) =>
    Array.from({ length: times }).reduce((then) => next(then, { type: "undo", of }), state);
  const first = acted(firstState(7, "en"), { type: "openClass", names: ["Amina"] });
  const second = acted(next(first, { type: "clearClass" }), { type: "pasteAndRead", names: ["Brian"] });
  const corrected = next(undo(second, "class", 2), { type: "correct", index: 0, change: { isAway: true } });
  assert.deepEqual(unsaved(corrected), ["the class"]);
  assert.deepEqual(
    [1, 2].map((times) => undo(corrected, "class", times).class.now),
    [first.class.now, second.class.now],
  );

  const opened = (before, name) => next(before, { type: "historyOpened", file: { name, contents: "" } });
  const grid = { title: null, rows: [["Amina", "6"]] };
  const other = opened(opened(first, "5b"), "6a");
  const marked = next(other, { type: "marksEntered", from: other.history.now, run: "run 1", grid });
  const back = undo(marked, "history", 2);
  for (const state of [back, next(back, { type: "changeHistory", change: { choices: { 1: true } } })]) {
    assert.deepEqual(unsaved(state), ["the history"]);
    assert.deepEqual(next(state, { type: "historyResumed", edition: 2 }).history.now, marked.history.now);
  }
});

test("a swap is not saved by a download or a set that leaves out its pupil", () => {
  const withAClass = acted(firstState(7, "en"), { type: "openClass", names: ["Amina", "Brian"] });
  const swapped = next(withAClass, { type: "swaps", numbers: [6] });
  for (const [pupil, isUnsaved] of [
    ["Amina", false],
    ["Brian", true],
  ]) {
    const alone = next(swapped, { type: "choose", change: { pupil } });
    const asASet = next(alone, { type: "setSaved", sheets: [], printing: worksheetPrinting(alone) });
    for (const state of [asASet, acted(alone, { type: "download", document: 0 })])
      assert.equal(unsaved(state).includes("some swaps"), isUnsaved);
  }
});

test("a history is unsaved once it is given sheets that were saved in another", () => {
  const opened = (before, name) => next(before, { type: "historyOpened", file: { name, contents: "" } });
  let state = opened(firstState(7, "en"), "wrong");
  for (const document of [0, 1]) state = acted(state, { type: "download", document });
  state = opened(acted(state, { type: "save", of: "history" }), "right");
  const given = next(state, { type: "changeHistory", change: { choices: { 1: true } } });
  assert.deepEqual([state, given, acted(given, { type: "save", of: "history" })].map(unsaved), [
    [],
    ["the history"],
    [],
  ]);
});

test("one class's swaps are not saved by another class's download", () => {
  const withAClass = acted(firstState(7, "en"), { type: "openClass", names: ["Amina", "Brian"] });
  const swapped = next(withAClass, { type: "swaps", numbers: [6] });
  for (const level of ["", "hard"])
    for (const [names, isUnsaved] of [
      [["Amina", "Bryan"], false],
      [["Chloé", "Daniel"], true],
    ]) {
      const other = next(acted(swapped, { type: "openClass", names }), { type: "choose", change: { level } });
      assert.equal(unsaved(acted(other, { type: "download", document: 0 })).includes("some swaps"), isUnsaved);
    }
});

const sheetsOf = (names, week = 1) => names.map((pupil) => ({ pupil, code: `${pupil} ${week}` }));
const [FIRST_CLASS, SECOND_CLASS] = [
  ["Amina", "Brian", "Chloé"],
  ["Daniel", "Esther"],
];
const withClass = (state, names) => acted(state, { type: "openClass", names });
const withSheets = (state, names) => downloaded(withClass(state, names), sheetsOf(names, 2), names.join());
const withHistoryOf = (state, sheets) =>
  next(state, { type: "historyOpened", file: { name: "h", contents: JSON.stringify(sheets) }, sheets });
const gained = ({ downloads, history }) => runsOf(downloads, history.now).map(({ contents }) => contents);

test("a history takes in the sheets of its own pupils, whatever class is on the screen and whenever it is opened", () => {
  const both = withSheets(withSheets(firstState(7, "en"), FIRST_CLASS), SECOND_CLASS);
  const [first, second] = [sheetsOf(["Amina", "Bryan", "Chloé"]), sheetsOf(SECOND_CLASS)];
  for (const state of [both, withClass(both, FIRST_CLASS), next(both, { type: "clearClass" })]) {
    assert.deepEqual(gained(withHistoryOf(state, first)), [FIRST_CLASS.join()]);
    assert.deepEqual(gained(withHistoryOf(withHistoryOf(state, second), first)), [FIRST_CLASS.join()]);
    assert.deepEqual(gained(withHistoryOf(withHistoryOf(state, first), second)), [SECOND_CLASS.join()]);
  }
});

test("sheets that were downloaded while another class's history was unticked wait for their own", () => {
  const keep = (state, isKept) => next(state, { type: "changeHistory", change: { isKept } });
  const opened = withHistoryOf(firstState(7, "en"), sheetsOf(FIRST_CLASS));
  const state = keep(withSheets(keep(opened, false), SECOND_CLASS), true);
  assert.deepEqual(gained(state), []);
  for (const own of [withHistoryOf(state, sheetsOf(SECOND_CLASS)), next(state, { type: "historyOpened" })])
    assert.deepEqual(gained(own), [SECOND_CLASS.join()]);
});

test("a history gains no sheets that its file has, and another that is started gains none of its own", () => {
  const kept = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  const sheets = sheetsOf(FIRST_CLASS, 2);
  const [before, after] = [
    withHistoryOf(withSheets(kept, FIRST_CLASS), sheets),
    withSheets(withHistoryOf(kept, sheets), FIRST_CLASS),
  ];
  for (const state of [before, after]) assert.deepEqual([gained(state), unsaved(state)], [[], ["some answers"]]);
  assert.deepEqual(gained(next(withSheets(kept, FIRST_CLASS), { type: "historyOpened" })), []);
});

test("a class that another is pasted over is still unsaved, and one that is only mended is not", () => {
  const paste = (state, names) => acted(state, { type: "pasteAndRead", names });
  const after = (names) =>
    unsaved(acted(paste(paste(firstState(7, "en"), FIRST_CLASS), names), { type: "save", of: "class" }));
  assert.deepEqual([SECOND_CLASS, ["Amina", "Bryan", "Chloé"]].map(after), [["the class"], []]);
});

test("the pupil to print for is known by name, and not by place", () => {
  const chosen = next(withClass(firstState(7, "en"), FIRST_CLASS), { type: "choose", change: { pupil: "Brian" } });
  const absentFrom = (names) => worksheetPrinting(withClass(chosen, names)).order.job.puzzles.sheets.absent;
  assert.deepEqual([FIRST_CLASS, ["Brian", "Chloé"], SECOND_CLASS].map(absentFrom), [[1, 3], [2], []]);
});

test("an opened set has its own look, and the other puzzles keep theirs", () => {
  const choose = (state, change) => next(state, { type: "choose", change });
  const open = (state, form) =>
    next(state, { type: "sourceOpened", source: { file: { name: form }, names: [] }, look: { form, title: "" } });
  const before = choose(firstState(7, "en"), { title: "Week 2" });
  const opened = open(open(before, "booklet"), "test");
  const back = choose(opened, { ready_made: "" });
  assert.deepEqual(back.choices, before.choices);
  assert.deepEqual(choose(back, { ready_made: "opened" }).choices, opened.choices);
  assert.deepEqual([opened.choices.worksheets.form, opened.choices.worksheets.title], ["test", ""]);
});

test("the puzzles that a typed seed replaced are one step back", () => {
  const before = firstState(7, "en");
  const typed = ["", "4", "42"].reduce((state, text) => next(state, { type: "typeSeed", text }), before);
  assert.deepEqual(next(typed, { type: "otherPuzzles", direction: "before" }).choices, before.choices);
});

test("a pupil whose sheet is downloaded again under another name keeps their own", () => {
  const inRows = (state, names) =>
    downloaded(
      withClass(state, names),
      names.map((pupil, row) => ({ pupil, code: String(row) })),
      names.join(),
    );
  const first = inRows(firstState(7, "en"), FIRST_CLASS);
  for (const [names, count] of [
    [["Amina", "Brian", "Chloé", "Daniel"], 1],
    [["Amina", "Bryan", "Chloé"], 2],
    [["Amina", "Brian", "Daniel"], 2],
    [["Amina", "Chloé", "Daniel"], 2],
    [["Daniel", "Esther", "Faisal"], 2],
  ]) {
    const runs = gained(inRows(first, names));
    assert.deepEqual([runs.length, runs.at(-1)], [count, names.join()]);
  }
});

test("a download is pointed out if the history's file has only some of its sheets", () => {
  const overlap = (sheets) => {
    const { downloads, history } = withSheets(withHistoryOf(firstState(7, "en"), sheets), FIRST_CLASS);
    return overlapOf(downloads[0], handedOut(downloads, history.now), history.now);
  };
  const files = [sheetsOf(FIRST_CLASS.slice(1), 2), sheetsOf(FIRST_CLASS, 2), sheetsOf(FIRST_CLASS, 1)];
  assert.deepEqual(files.map(overlap), ["file", undefined, undefined]);
});

test("the history has sheets as they were downloaded last, even if that was how they were first", () => {
  const titled = (state, title, document = 0) =>
    downloaded(next(state, { type: "choose", change: { title } }), sheetsOf(FIRST_CLASS), title, document);
  const second = titled(titled(firstState(7, "en"), "Week 1"), "Oops");
  const again = titled(second, "Week 1");
  assert.deepEqual([second, titled(second, "Week 1", 1), again].map(gained), [["Oops"], ["Oops"], ["Week 1"]]);
  const runs = handedOut(again.downloads, again.history.now);
  const standIns = again.downloads.map((one) => standInFor(one, runs, again.history.now)?.number);
  assert.deepEqual(standIns, [undefined, 1]);
});

test("a history does not lack sheets that it has gained from another download", () => {
  const kept = next(firstState(7, "en"), { type: "changeHistory", change: { isKept: true } });
  const another = next(withSheets(kept, FIRST_CLASS), { type: "historyOpened" });
  const lacking = (state) => inAnotherHistory(state).map(({ number }) => number);
  assert.deepEqual([another, withSheets(another, FIRST_CLASS)].map(lacking), [[1], []]);
});
