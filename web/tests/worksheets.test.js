import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NAMES } from "./names.js";
import {
  button,
  download,
  field,
  namesShown,
  open,
  pagesOf,
  positionsIn,
  press,
  ready,
  refusal,
  upload,
} from "./press.js";

const PASTE = "Paste or type the names";

function input(name) {
  return readFileSync(new URL(`../../tests/fixtures/inputs/${name}`, import.meta.url));
}

test("it opens on a finished worksheet", async (t) => {
  const page = await open(t);
  assert.ok(await page.getByAltText("Sheet, page 1 of 1").evaluate((image) => image.naturalWidth > 0));
  assert.equal(pagesOf(await download(page, "Download sheet")).length, 1);
  await field(page, "Answers").check();
  await page.getByAltText(/^Answers, page 1 of/).waitFor();
});

test("28 pasted names, one of them corrected, give a named sheet each", async (t) => {
  const page = await open(t);
  const names = NAMES.slice(0, 28);
  await field(page, PASTE).fill(`Name\n${names.join("\n")}\nTotal: 28`);
  await ready(page);
  assert.deepEqual(await namesShown(page), names);
  names[2] = "Khloe Warsame";
  await field(page, "Name of pupil 3").fill(names[2]);
  const pages = pagesOf(await download(page, "Download 28 sheets"));
  assert.deepEqual(
    pages.map((text) => /Name: (.*)/.exec(text)[1]),
    names,
  );
});

test("pupils can be added, left out and given needs, and the class goes on to a lesson", async (t) => {
  const page = await open(t);
  await field(page, PASTE).fill(NAMES.slice(0, 3).join("\n"));
  for (const name of ["Leave out pupil 1", "Leave out pupil 2", "Bring back pupil 1"]) await press(page, name);
  await press(page, "Add a pupil");
  await page.keyboard.type("Zawadi Njeri");
  await page.getByLabel("Set each pupil’s level").check();
  await field(page, "Language of pupil 4").selectOption("sw");
  await ready(page);
  await page.getByRole("link", { name: "Lessons" }).click();
  const text = pagesOf(await download(page, "Download lesson")).join();
  assert.deepEqual([...new Set(text.match(/(Name|Jina): \S+/g))], ["Name: Amina", "Name: Chloé", "Jina: Zawadi"]);
});

test("a file in an old encoding is read, and a workbook of several sheets asks which", async (t) => {
  const page = await open(t);
  await upload(page, "Open a class list", "class.txt", input("class-lists/windows-1251.txt"));
  await ready(page);
  assert.match((await namesShown(page)).join(" "), /^[\p{Script=Cyrillic} ]+$/u);
  const before = await namesShown(page);
  const question = await upload(page, "Open a class list", "sheets.xlsx", input("sheets.xlsx"));
  const [, sheet] = /Add “Sheet of the workbook” with one of .(.+?).,/.exec(question);
  assert.deepEqual(await namesShown(page), before);
  await field(page, "Sheet of the workbook").fill(sheet);
  await page.getByText("From sheets.xlsx.").waitFor();
  assert.notDeepEqual(await namesShown(page), before);
});

test("an error names its control, keeps what was typed, and offers no stale download", async (t) => {
  const page = await open(t);
  await field(page, "Title").fill("Mine");
  await field(page, "Puzzles on a sheet").fill("0");
  assert.match(await refusal(page), /“Puzzles on a sheet”: give a whole number, 1 or more/);
  assert.equal(await button(page, "Download sheet").count(), 0);
  await field(page, "Puzzles on a sheet").fill("2");
  await field(page, PASTE).fill("Name,Level\nAmina,tricky");
  assert.match(await refusal(page), /row 2.*tricky/s);
  assert.equal(await field(page, PASTE).inputValue(), "Name,Level\nAmina,tricky");
  await field(page, PASTE).fill("Name\n王芳");
  assert.match(await refusal(page), /with “Add a font”\.$/);
  await field(page, PASTE).fill("Name\nAmina");
  assert.match(pagesOf(await download(page, "Download sheet"))[0], /Mine.*Name: Amina/s);
});

test("a swap changes only the chosen puzzle of the pupil in view, and can be undone", async (t) => {
  const page = await open(t);
  await field(page, PASTE).fill(NAMES.slice(0, 3).join("\n"));
  const before = positionsIn(await download(page, "Save this set"));
  await field(page, "Go to").selectOption({ label: NAMES[1] });
  await field(page, "Swap puzzle").selectOption("4");
  await press(page, "Swap");
  await field(page, "Paper").selectOption("letter");
  const after = positionsIn(await download(page, "Save this set"));
  assert.deepEqual(
    [...before.keys()].filter((index) => before[index] !== after[index]),
    [6 + 3],
  );
  await press(page, "Undo the last swap");
  assert.deepEqual(positionsIn(await download(page, "Save this set")), before);
});

test("starting a history keeps the swaps that were made", async (t) => {
  const page = await open(t, "#worksheets?seed=5");
  await field(page, PASTE).fill(NAMES[0]);
  const before = positionsIn(await download(page, "Save this set"));
  await press(page, "Swap");
  const swapped = positionsIn(await download(page, "Save this set"));
  assert.notDeepEqual(swapped, before);
  await page.getByLabel("Keep a history").check();
  assert.deepEqual(positionsIn(await download(page, "Save this set")), swapped);
});

test("a saved set opens as it was", async (t) => {
  const page = await open(t);
  await field(page, PASTE).fill(NAMES.slice(0, 2).join("\n"));
  const set = await download(page, "Save this set");
  const sheets = await download(page, "Download 2 sheets");
  await press(page, "New puzzles");
  await upload(page, "Open a set", set.name, set.bytes);
  assert.ok((await download(page, "Download 2 sheets")).bytes.equals(sheets.bytes));
});

test("a history goes on through a second week, and through another day", async (t) => {
  const weeks = [];
  let history;
  for (const weeksToday of [2, 1]) {
    const page = await open(t, "#worksheets?seed=5");
    await field(page, PASTE).fill(NAMES[0]);
    if (history) await upload(page, "Open a history", history.name, history.bytes);
    else await page.getByLabel("Keep a history").check();
    for (let week = 0; week < weeksToday; week += 1) {
      await field(page, "Title").fill(`Week ${weeks.length + 1}`);
      if (week > 0) await press(page, "New puzzles");
      weeks.push(positionsIn(await download(page, "Save this set")));
      await download(page, "Download sheet");
      history = await download(page, "Save history");
    }
  }
  assert.equal(new Set(weeks.flat()).size, 18);
  assert.deepEqual(history.bytes.toString().match(/Week \d/g), ["Week 1", "Week 2", "Week 3"]);
});

test("a link gives the same sheet, and never holds a name", async (t) => {
  const page = await open(t);
  await field(page, "Shisima").check();
  await field(page, "Level").selectOption("medium");
  await field(page, "Hints").check();
  await ready(page);
  await press(page, "Swap");
  const sheet = await download(page, "Download sheet");
  const other = await open(t, new URL(await field(page, "A link to these choices").inputValue()).hash);
  assert.ok((await download(other, "Download sheet")).bytes.equals(sheet.bytes));

  await field(page, "Title").fill("For Amina");
  await field(page, PASTE).fill(NAMES[0]);
  await upload(page, "Open a set", "Amina.yaml", (await download(page, "Save this set")).bytes);
  await ready(page);
  assert.doesNotMatch(page.url() + (await field(page, "A link to these choices").inputValue()), /Amina|Warsame/);
});

test("a damaged link still gives a sheet", async (t) => {
  const page = await open(t, "#worksheets?game=chess&paper=%&kind=win-in-99&swap=x&count=many&constructor=1");
  assert.equal(pagesOf(await download(page, "Download sheet")).length, 1);
});

test("long work shows its progress, and can be cancelled", async (t) => {
  const page = await open(t);
  await field(page, "Puzzles on a sheet").fill("6000");
  await page.getByText(/Finding puzzles: [1-9]\d* of 6000/).waitFor();
  await press(page, "Cancel");
  await page.getByText("Stopped.").waitFor();
  await field(page, "Puzzles on a sheet").fill("2");
  assert.match(await ready(page), /1 page/);
});

test("the corrected class is saved whole, absent pupils too", async (t) => {
  const page = await open(t);
  const names = [`Zoë "Zo" O'Neill, Jr`, NAMES[1]];
  await field(page, PASTE).fill(NAMES.slice(0, 2).join("\n"));
  await field(page, "Name of pupil 1").fill(names[0]);
  await page.getByLabel("Set each pupil’s level").check();
  await field(page, "Level of pupil 1").selectOption("easy");
  await field(page, "Language of pupil 2").selectOption("en+so");
  await field(page, "Large print for pupil 2").check();
  const sheets = await download(page, "Download 2 sheets");
  await press(page, "Leave out pupil 2");
  const list = await download(page, "Save the class");

  await press(page, "Clear the class");
  await ready(page);
  await upload(page, "Open a class list", list.name, list.bytes);
  assert.ok((await download(page, "Download 2 sheets")).bytes.equals(sheets.bytes));
  assert.deepEqual(await namesShown(page), names);
});

test("it says when the puzzles are no longer those that were downloaded", async (t) => {
  const page = await open(t);
  await field(page, "Title").fill("Week 1: jare!");
  assert.equal((await download(page, "Download sheet")).name, "week-1-jare.pdf");
  await field(page, "Paper").selectOption("letter");
  await page.getByLabel("Keep a history").check();
  assert.match(await ready(page), /puzzles of download 1/);
  await field(page, "Level").selectOption("easy");
  assert.match(await ready(page), /not the sheets that you downloaded/);
});

test("a test does not repeat the worksheet, and the history has both", async (t) => {
  const page = await open(t, "#worksheets?seed=100000");
  await page.getByLabel("Keep a history").check();
  await field(page, "Title").fill("Homework");
  const homework = positionsIn(await download(page, "Save this set"));
  await download(page, "Download sheet");
  await field(page, "Make").selectOption("test");
  await field(page, "Title").fill("Exam");
  await download(page, "Download test");
  const exam = positionsIn(await download(page, "Save this set"));
  assert.equal(new Set([...homework, ...exam]).size, 12);
  assert.match((await download(page, "Save history")).bytes.toString(), /Homework.*Exam/s);
});

test("the crowded kinds are on offer, and an American browser starts with Letter", async (t) => {
  const page = await open(t, "", { locale: "en-US" });
  assert.equal(await field(page, "Paper").inputValue(), "letter");
  await page.getByText("Choose kinds or ideas").click();
  for (const kind of ["Take in 2", "Hold 1", "Remove 1"]) await field(page, kind).check();
  const kinds = (await download(page, "Save this set")).bytes.toString().match(/(?<=kind: ).*/g);
  assert.deepEqual([...new Set(kinds)].toSorted(), ["hold-1", "remove-1", "take-in-2"]);
});

test("a board that is too small is refused by the name of its own control", async (t) => {
  const page = await open(t, "#kits");
  await field(page, "Board across, in mm").fill("60");
  assert.match(await refusal(page), /^A board of 60.*\nMake “Board across, in mm” from \d+ mm to 2000 mm/);
});
