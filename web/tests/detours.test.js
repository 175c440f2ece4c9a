// Ways off the straight path, each of which could give a wrong key or lose work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NAMES } from "./names.js";
import { button, download, field, namesShown, open, pagesOf, positionsIn, press, ready, upload } from "./press.js";

const PASTE = "Paste or type the names";
const PDF = "%PDF-1.7\n";

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const codesIn = (file) => [
  ...new Set(
    pagesOf(file)
      .join()
      .match(/Set [A-Z0-9]{4}\b/g),
  ),
];

async function withAClass(t, size = 3) {
  const page = await open(t, "#worksheets?seed=5");
  await field(page, PASTE).fill(NAMES.slice(0, size).join("\n"));
  await ready(page);
  return page;
}

test("a look at the test leaves the worksheet's key as it was, and an earlier key can be had again", async (t) => {
  const page = await open(t);
  const codes = codesIn(await download(page, "Download sheet"));
  assert.equal(codes.length, 1);
  await field(page, "Make").selectOption("test");
  assert.match(await ready(page), /not the sheets that you downloaded/);
  await field(page, "Make").selectOption("");
  assert.deepEqual(codesIn(await download(page, "Download answers")), codes);
  await press(page, "New puzzles");
  await press(page, "Download answers");
  await page.getByText("Not saved. These answers are for sheets that you have not downloaded.").waitFor();
  assert.deepEqual(codesIn(await download(page, "Answers of download 1")), codes);
});

test("the history has what was downloaded, in both games, whatever was changed since", async (t) => {
  const page = await withAClass(t);
  await page.getByLabel("Keep a history").check();
  const handedOut = [];
  for (const game of ["Shax", "Shisima"]) {
    await field(page, game).check();
    await download(page, "Download 3 sheets");
    handedOut.push(...positionsIn(await download(page, "Save this set")));
  }
  await page.getByLabel("Set each pupil’s level").check();
  await field(page, "Level of pupil 1").selectOption("hard");
  assert.deepEqual(positionsIn(await download(page, "Save history")), handedOut);
  await field(page, "Handed out, and so in the history: download 2").uncheck();
  assert.deepEqual(positionsIn(await download(page, "Save history")), handedOut.slice(0, 18));
});

test("an absent pupil changes nobody else's sheet, and no swap", async (t) => {
  const page = await withAClass(t);
  await field(page, "Go to").selectOption({ label: NAMES[2] });
  await ready(page);
  await press(page, "Swap");
  const before = positionsIn(await download(page, "Save this set"));
  await press(page, "Leave out pupil 1");
  assert.deepEqual(positionsIn(await download(page, "Save this set")), before.slice(6));
  await field(page, "Go to").selectOption({ label: NAMES[1] });
  await ready(page);
  await press(page, "Swap");
  const after = positionsIn(await download(page, "Save this set"));
  assert.deepEqual(
    [...after.keys()].filter((index) => after[index] !== before[6 + index]),
    [0],
  );
});

test("undo goes back through two other classes and two other histories", async (t) => {
  const page = await withAClass(t, 2);
  await field(page, "Name of pupil 1").fill("Zawadi Njeri");
  await page.getByLabel("Keep a history").check();
  await download(page, "Download 2 sheets");
  const history = await download(page, "Save history");
  for (const name of NAMES.slice(5, 7)) {
    await upload(page, "Open a class list", "other.csv", name);
    await upload(page, "Open a history", `${name}.yaml`, "runs:");
  }
  for (const thing of ["class", "class", "history", "history"]) await press(page, `Undo, in the ${thing}`);
  assert.deepEqual(await namesShown(page), ["Zawadi Njeri", NAMES[1]]);
  assert.ok((await download(page, "Save history")).bytes.equals(history.bytes));
});

test("a refused file changes nothing, and is told what it seems to be beside its control", async (t) => {
  const page = await withAClass(t);
  await press(page, "Swap");
  await page.getByLabel("Keep a history").check();
  const sheets = await download(page, "Download 3 sheets");
  const history = (await download(page, "Save history")).bytes;
  const set = (await download(page, "Save this set")).bytes.toString();
  await page.getByText("More choices").click();
  for (const [control, name, contents, expected] of [
    ["Open a set", "week.yaml", set.replace(/kind: .*/, "kind: win-in-7"), /puzzle 1/],
    [
      "Open a set",
      "5b.yaml",
      history,
      /^5b\.yaml seems to be a history, not a set of puzzles\.\nFor that, use “Open a history”/,
    ],
    ["Open a set", "l.yaml", "pupil: []", /^[^\n]*looks like a lesson\.$/],
    ["Open a history", "week.yaml", set, /seems to be a set of puzzles/],
    ["Open a history", "class.csv", "Name\nAmina", /seems to be a class list/],
    ["Open a class list", "5b.yaml", history, /seems to be a history/],
    ["Open a class list", "game.txt", "D-O B-C", /seems to be a game record/],
    ["Open a class list", "photo.png", [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 1], /seems to be a picture/],
    ["Open a class list", "wide.txt", "A\0m\0", /\nSave it as plain text in UTF-8\.$/],
    ["Add a font", "sheet.pdf", PDF, /^sheet\.pdf seems to be a PDF, not a font/],
  ]) {
    assert.match(await upload(page, control, name, contents), expected);
    await ready(page);
  }
  assert.ok((await download(page, "Download 3 sheets")).bytes.equals(sheets.bytes));
});

test("a second font keeps the first", async (t) => {
  const page = await open(t);
  await page.getByText("More choices").click();
  const font = readFileSync(new URL("../../tests/fixtures/inputs/variable-bar.ttf", import.meta.url));
  for (const name of ["one.ttf", "two.ttf"]) assert.equal(await upload(page, "Add a font", name, font), "");
  await ready(page);
  assert.equal(await button(page, /^Stop using/).count(), 2);
});

test("a saved test opens as the same test", async (t) => {
  const page = await withAClass(t, 2);
  await field(page, "Make").selectOption("test");
  await field(page, "Paper").selectOption("letter");
  await field(page, "Language").selectOption("so");
  const [tests, set] = [await download(page, "Download 2 tests"), await download(page, "Save this set")];
  const other = await open(t);
  await upload(other, "Open a set", set.name, set.bytes);
  assert.ok((await download(other, "Download 2 tests")).bytes.equals(tests.bytes));
});

test("leaving asks while a class, a key, a history or a game is unsaved, and not otherwise", async (t) => {
  const page = await open(t);
  const asks = async (expected) => assert.equal(await asksBeforeLeaving(page), expected);
  await asks(false);
  await page.getByLabel("Keep a history").check();
  await field(page, PASTE).fill(NAMES[0]);
  await download(page, "Download sheet");
  for (const saver of ["Save the class", "Download answers", "Save history"]) {
    await asks(true);
    await download(page, saver);
  }
  await asks(false);
  await page.getByRole("link", { name: "Play" }).click();
  await press(page, "a1, empty");
  await button(page, /, white$/).waitFor();
  await asks(true);
  await download(page, "Save the record");
  await asks(false);
});

test("the preview can change while a zip is saving, and each file is the one that was asked for", async (t) => {
  const page = await open(t, "#lessons?what=unit");
  const zip = download(page, "Download all, as a zip");
  await page.getByText("Saving…").waitFor();
  await field(page, "Preview").selectOption({ label: "Kit" });
  await field(page, "Shisima").check();
  assert.equal((await zip).name, "shax-unit.zip");
  await ready(page);
  await page.getByAltText(/^Kit, page 1/).waitFor();
  const kit = await download(page, "Only this file");
  assert.deepEqual([kit.name, /Shisima/.test(pagesOf(kit)[0])], ["kit.pdf", true]);
});

test("the browser's Back changes the tab, and not the puzzles", async (t) => {
  const page = await open(t);
  await page.getByRole("link", { name: "Kits" }).click();
  await page.getByRole("link", { name: "Worksheets" }).click();
  await press(page, "New puzzles");
  const address = page.url();
  await page.goBack();
  await page.goBack();
  await page.getByRole("region", { name: "Worksheets" }).waitFor();
  assert.equal(page.url(), address);
});

test("a late pupil changes no other sheet or swap, and the history has the class once", async (t) => {
  const page = await withAClass(t);
  await press(page, "Swap");
  await download(page, "Download 3 sheets");
  const before = positionsIn(await download(page, "Save this set"));
  await page.getByLabel("Keep a history").check();
  await press(page, "Add a pupil");
  await page.keyboard.type("Zawadi Njeri");
  await download(page, "Download 4 sheets");
  const after = positionsIn(await download(page, "Save history"));
  assert.deepEqual([after.slice(0, 18), after.length], [before, 24]);
});

test("no key is given for names that have moved to other sheets, in new puzzles or in a set's versions", async (t) => {
  const page = await withAClass(t);
  const refusal = page.getByText("Not saved. These answers are for sheets that you have not downloaded.");
  const other = await open(t, "#worksheets?versions=3&seed=9");
  const versions = await download(other, "Save this set");
  for (const names of [NAMES.slice(0, 3).reverse(), NAMES.slice(0, 3)]) {
    await download(page, "Download 3 sheets");
    await field(page, PASTE).fill(names.join("\n"));
    assert.match(await ready(page), /not the sheets that you downloaded/);
    await press(page, "Download answers");
    await refusal.waitFor();
    if (names[0] !== NAMES[0])
      await upload(page, "Open a set", versions.name, versions.bytes.toString().replace(/^seed.*/m, ""));
  }
});

test("a set that was downloaded as a worksheet gets no test's mark scheme", async (t) => {
  const page = await open(t, "#worksheets?ready_made=shax-tour");
  await download(page, "Download sheet");
  await field(page, "Make").selectOption("test");
  assert.match(await ready(page), /not the sheets that you downloaded/);
  await press(page, "Download answers");
  await page.getByText("Not saved. These answers are for sheets that you have not downloaded.").waitFor();
  await download(page, "Download test");
  assert.match(pagesOf(await download(page, "Download answers"))[0], /mark scheme/i);
});

test("one file of a unit is no key to sheets that were saved before a level changed", async (t) => {
  const page = await open(t, "#lessons?what=unit");
  await field(page, PASTE).fill(NAMES[0]);
  await page.getByLabel("Set each pupil’s level").check();
  const show = async (label) => {
    await ready(page);
    await field(page, "Preview").selectOption({ label });
    await page.getByAltText(`${label}, page 1`).waitFor();
  };
  await show("Week 1 sheets");
  await download(page, "Only this file");
  await page.getByText("You have Week 1 sheets.").waitFor();
  await field(page, "Level of pupil 1").selectOption("hard");
  await show("Week 1 answers");
  await press(page, "Only this file");
  await page.getByText("Not saved. These answers do not fit the sheets of week 1").waitFor();
  await show("Groups");
  await press(page, "Only this file");
  await page.getByText("Not saved. These groups do not fit the sheets of week 1").waitFor();
  await show("Week 1 sheets");
  const [code] = codesIn(await download(page, "Only this file"));
  await show("Week 1 answers");
  assert.ok(codesIn(await download(page, "Only this file")).includes(code));
});

test("a column goes into the history, and can go into another after the wrong one was saved", async (t) => {
  const page = await open(t, "#worksheets?form=markdown");
  await upload(page, "Open a history", "wrong.yaml", "runs:");
  await download(page, "Download column");
  const positions = positionsIn(await download(page, "Save this set"));
  assert.deepEqual(positionsIn(await download(page, "Save history")), positions);
  await upload(page, "Open a history", "right.yaml", "runs:");
  assert.equal(positionsIn(await download(page, "Save history")), null);
  await page.getByLabel("Add it to this one too: download 1").click();
  assert.deepEqual(positionsIn(await download(page, "Save history")), positions);
});

test("sheets that are in the history twice, after a level was corrected, are pointed out", async (t) => {
  const page = await withAClass(t);
  await page.getByLabel("Keep a history").check();
  await download(page, "Download 3 sheets");
  await page.getByLabel("Set each pupil’s level").check();
  await field(page, "Level of pupil 3").selectOption("hard");
  await download(page, "Download 3 sheets");
  await page.getByText("Download 1 has some of the same sheets.").waitFor();
  await field(page, "Handed out, and so in the history: download 1").uncheck();
  assert.equal(await page.getByText("has some of the same sheets").count(), 0);
});

test("leaving asks while a typed record is unsaved, even if an opened one has taken its place", async (t) => {
  const page = await open(t, "#figures");
  await field(page, "A game record").check();
  await upload(page, "Open a record", "first.txt", "a1 d1");
  assert.equal(await asksBeforeLeaving(page), false);
  await page.getByPlaceholder("Paste the moves here").fill("a1 {A corner.} d1");
  await upload(page, "Open a record", "second.txt", "g1 g4");
  assert.equal(await asksBeforeLeaving(page), true);
  await press(page, "Undo, in the figure");
  await download(page, "Save it as game.txt");
  await press(page, "Redo, in the figure");
  assert.equal(await asksBeforeLeaving(page), false);
});

test("a key does not leave out a pupil whose sheet was downloaded before they were marked away", async (t) => {
  const page = await withAClass(t);
  const codes = codesIn(await download(page, "Download 3 sheets"));
  await press(page, "Leave out pupil 2");
  await press(page, "Download answers");
  await page.getByText("Not saved. These answers leave out some of the sheets that you downloaded.").waitFor();
  const whole = pagesOf(await download(page, "Answers of download 1")).join();
  assert.equal(codes.filter((code) => whole.includes(code.slice(-4))).length, 3);
  await download(page, "Download 2 sheets");
  assert.ok(
    !pagesOf(await download(page, "Download answers"))
      .join()
      .includes(NAMES[1]),
  );
});

test("a download's own set can be saved after a change, and another set is said to be another", async (t) => {
  const page = await withAClass(t);
  await download(page, "Download 3 sheets");
  const set = await download(page, "Save this set");
  await page.getByText(/to your downloads\.$/).waitFor();
  await field(page, "Level").selectOption("hard");
  await download(page, "Save this set");
  await page.getByText("It is not the sheets that you downloaded, whose set is under Downloads.").waitFor();
  assert.ok((await download(page, "Set of download 1")).bytes.equals(set.bytes));
  await press(page, "New puzzles");
  await download(page, "Download 3 sheets");
  await page.getByText("The set that you saved is of other sheets.").waitFor();
});

test("a history that was just saved is not offered its own sheets again, and another class can start its own", async (t) => {
  const page = await withAClass(t);
  await page.getByLabel("Keep a history").check();
  await download(page, "Download 3 sheets");
  await upload(page, "Open a history", "5b (1).yaml", (await download(page, "Save history")).bytes);
  await page.getByText("The history that is open has these sheets.").waitFor();
  assert.equal(await page.getByLabel("Add it to this one too").count(), 0);
  await field(page, PASTE).fill("Zawadi Njeri");
  await press(page, "Start another history");
  await download(page, "Download sheet");
  assert.equal(positionsIn(await download(page, "Save history")).length, 6);
});

test("sheets that the wrong history took in are offered to the right one, and a save without them says so", async (t) => {
  const page = await withAClass(t);
  await download(page, "Download 3 sheets");
  for (const name of ["wrong.yaml", "right.yaml"]) await upload(page, "Open a history", name, "runs:");
  await download(page, "Save history");
  await page.getByText("It lacks download 1.").waitFor();
  await press(page, "Add it: download 1");
  assert.equal(positionsIn(await download(page, "Save history")).length, 18);
  assert.equal(await page.getByText("that are not saved").count(), 0);
});

test("nothing is dealt against another class's history until the teacher says which is right", async (t) => {
  const page = await withAClass(t);
  await page.getByLabel("Keep a history").check();
  await download(page, "Download 3 sheets");
  await upload(page, "Open a history", "5b.yaml", (await download(page, "Save history")).bytes);
  await field(page, PASTE).fill(NAMES.slice(3, 5).join("\n"));
  await page.getByText("5b.yaml is for other pupils, and not this class.").waitFor();
  assert.equal(await button(page, /^Download .*sheets$/).count(), 0);
  await press(page, "Use it for this class too");
  await download(page, "Download 2 sheets");
  assert.equal(positionsIn(await download(page, "Save history")).length, 30);
});

test("last week's set prints again for one of its pupils or all, and the history still has it once", async (t) => {
  const before = await withAClass(t);
  await before.getByLabel("Keep a history").check();
  const sheets = await download(before, "Download 3 sheets");
  const [set, history] = [await download(before, "Save this set"), await download(before, "Save history")];
  const page = await open(t);
  await upload(page, "Open a history", history.name, history.bytes);
  await upload(page, "Open a set", set.name, set.bytes);
  await download(page, "Download 3 sheets");
  await field(page, "Print for").selectOption(NAMES[1]);
  assert.deepEqual(pagesOf(await download(page, "Download sheet")), [pagesOf(sheets)[1]]);
  assert.ok((await download(page, "Save history")).bytes.equals(history.bytes));
});

test("a history that is saved while sheets are on their way has them", async (t) => {
  const page = await withAClass(t);
  await page.getByLabel("Keep a history").check();
  const history = page.waitForEvent("download", (file) => file.suggestedFilename().endsWith(".yaml"));
  await page.locator(".actions button").evaluateAll((all) => [all[0], all.at(-1)].forEach((one) => one.click()));
  assert.equal(positionsIn({ bytes: readFileSync(await (await history).path()) }).length, 18);
});

test("one pupil's key to a unit is said to leave out the others, whose sheets were saved with theirs", async (t) => {
  const page = await open(t, "#lessons?what=unit&game=shisima");
  await field(page, PASTE).fill(NAMES.slice(0, 2).join("\n"));
  await ready(page);
  await field(page, "Preview").selectOption({ label: "Week 1 sheets" });
  await page.getByAltText("Week 1 sheets, page 1").waitFor();
  await download(page, "Only this file");
  await field(page, "Print for").selectOption(NAMES[1]);
  await press(page, "Download answers");
  await page.getByText("Not saved. These answers leave out some of the sheets").waitFor();
});

test("a pupil whose row another has taken stays in the history, until their download is unticked", async (t) => {
  const page = await withAClass(t);
  await page.getByLabel("Keep a history").check();
  await download(page, "Download 3 sheets");
  await field(page, PASTE).fill([...NAMES.slice(0, 2), "Zawadi Njeri"].join("\n"));
  await download(page, "Download 3 sheets");
  const savedHas = async () => {
    const { bytes } = await download(page, "Save history");
    return [NAMES[2], "Zawadi Njeri"].map((name) => bytes.includes(name));
  };
  assert.deepEqual(await savedHas(), [true, true]);
  await page.getByText("to your downloads. Downloads 1 and 2 share some sheets.").waitFor();
  await field(page, "Handed out, and so in the history: download 1").uncheck();
  assert.deepEqual(await savedHas(), [false, true]);
});

test("a set that was downloaded as a booklet gets no worksheet's key, which is numbered otherwise", async (t) => {
  const page = await open(t, "#worksheets?ready_made=shax-tour&form=booklet");
  await download(page, "Download booklet");
  await field(page, "Make").selectOption("");
  await ready(page);
  await press(page, "Download answers");
  await page.getByText("Not saved. These answers are for sheets that you have not downloaded.").waitFor();
});

test("a key that comes before its sheets is to be checked by its set codes", async (t) => {
  const advice = (page) => page.getByText("check that it has the set code of each that you handed out");
  const set = await open(t, "#worksheets?ready_made=shax-tour");
  await download(set, "Download answers");
  await advice(set).waitFor();

  const unit = await open(t, "#lessons?what=unit");
  for (const [label, count] of [
    ["Week 2 answers", 1],
    ["Week 2 sheets", 0],
    ["Week 2 answers", 0],
  ]) {
    await ready(unit);
    await field(unit, "Preview").selectOption({ label });
    await unit.getByAltText(`${label}, page 1`).waitFor();
    const { name } = await download(unit, "Only this file");
    await unit.getByText(`Saved ${name}`).waitFor();
    assert.equal(await advice(unit).count(), count, label);
  }
});
