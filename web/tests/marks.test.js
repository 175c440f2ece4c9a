// Marks that are typed or opened in the page lead to the same sheets as on the command line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { read, save } from "./phone.js";
import { assertSame, command, download, field, open, pagesOf, press, ready, upload } from "./press.js";

const CLASS = "Name,Level\nAmina,easy\nBrian,medium\nChloe,hard\n";
const WEEK = "puzzles shax --seed 3 --roster marked.csv --by-level --history";

async function withTheClass(t) {
  const page = await open(t, "#worksheets?seed=3&by_level=yes");
  await upload(page, "Open a class list", "marked.csv", CLASS);
  save("marked.csv", CLASS);
  return page;
}

function withTotals(grid, totals) {
  const rows = grid.toString().trim().split(/\r?\n/);
  return rows.map((row, place) => row.replace(/,"",""$/, `,${totals[place - 1]},`)).join("\n");
}

test("typed marks decide the next week, and are kept in the history", async (t) => {
  const page = await withTheClass(t);
  command(`${WEEK} typed.yaml --marks typed.csv -o typed-1.pdf`);
  await upload(page, "Open a history", "typed.yaml", read("typed.yaml"));
  await field(page, "Amina: Total").fill("6");
  await field(page, "Brian: Total").fill("7");
  await press(page, "Enter these marks");
  assert.doesNotMatch(await page.getByText(/“Brian”: “7” cannot be the mark for the total/).textContent(), /row \d/);
  await field(page, "Brian: Total").fill("1");
  await press(page, "Enter these marks");
  await page.getByText("Did well, and at medium now: Amina.").waitFor();
  assert.equal(await field(page, "Chloe: Total").inputValue(), "away");
  await field(page, "Chloe: 1").fill("1");
  assert.equal(await field(page, "Chloe: Total").inputValue(), "");
  await page.getByRole("button", { name: /^Undo.*history/ }).click();

  save("typed.csv", withTotals(read("typed.csv"), ["6", "1", ""]));
  command(`${WEEK} typed.yaml --from-marks typed.csv -o typed-2.pdf`);
  command("term typed.yaml");
  assertSame(await download(page, "Download 3 sheets"), "typed-2.pdf");
  assertSame(await download(page, "Download answers"), "typed-2-answers.pdf");
  assertSame(await download(page, "Save history"), "typed.yaml");
  assertSame(await download(page, "Download the term’s page"), "typed-term.pdf");
});

test("a grid is saved, filled in and opened, and Undo takes its marks back", async (t) => {
  const page = await withTheClass(t);
  await page.getByLabel("Keep a history").check();
  command(`${WEEK} opened.yaml --marks opened.csv -o opened-1.pdf`);
  assertSame(await download(page, "Download 3 sheets"), "opened-1.pdf");
  const grid = await download(page, "Save the grid");
  assertSame(grid, "opened.csv");
  assert.match(await upload(page, "Open a grid", "class.csv", CLASS), /not a grid of marks/);
  assert.equal(await upload(page, "Open a grid", "marks.csv", withTotals(grid.bytes, ["6", "3", "3"])), "");
  await page.getByText("Did well, and at medium now: Amina.").waitFor();
  await page.getByRole("button", { name: /^Undo.*history/ }).click();
  assert.match(await ready(page), /These are the puzzles of download 1|Saved/);
  assertSame(await download(page, "Download answers"), "opened-1-answers.pdf");
});

test("one pupil's sheet, and their pages of a unit on half the paper", async (t) => {
  const page = await withTheClass(t);
  await field(page, "Print for").selectOption({ label: "Brian" });
  const sheets = pagesOf(await download(page, "Download sheet"));
  assert.ok(sheets.length === 1 && sheets[0].includes("Brian"));

  await page.getByRole("link", { name: "Lessons" }).click();
  await field(page, "Six weeks").check();
  await page.getByLabel("Use half the paper").check();
  await field(page, "Print for").selectOption({ label: "Brian" });
  command("unit shax --roster marked.csv --save-paper --pupil Brian -o alone");
  assertSame(await download(page, "Download pages"), "alone/pupil-brian.pdf");
  assertSame(await download(page, "Download answers"), "alone/pupil-brian-answers.pdf");
});

test("an opened grid keeps the marks that were typed and not yet entered", async (t) => {
  const page = await withTheClass(t);
  await page.getByLabel("Keep a history").check();
  await download(page, "Download 3 sheets");
  const grid = await download(page, "Save the grid");
  await field(page, "Chloe: Total").fill("3");
  assert.equal(await upload(page, "Open a grid", "marks.csv", withTotals(grid.bytes, ["6", "", ""])), "");
  const history = (await download(page, "Save history")).bytes.toString();
  assert.deepEqual(history.match(/(?<=marks: \W?)\w+/g), ["6", "away", "3"]);
});

test("two classes' histories can be marked and saved in any order", async (t) => {
  const page = await withTheClass(t);
  command(`${WEEK} either.yaml -o either.pdf`);
  for (const [name, total] of [
    ["first.yaml", "6"],
    ["second.yaml", "4"],
  ]) {
    await upload(page, "Open a history", name, read("either.yaml"));
    await page.locator(`option:text("Run 1: not marked")`).waitFor({ state: "attached" });
    await field(page, "Amina: Total").fill(total);
    await press(page, "Enter these marks");
    await page.locator(`option:text("Run 1: marked")`).waitFor({ state: "attached" });
  }
  for (const [name, total] of [
    ["first.yaml", "6"],
    ["second.yaml", "4"],
  ]) {
    await page.getByText(`${name} has sheets or marks that are not saved.`).waitFor();
    await press(page, "Go back to it");
    const history = await download(page, "Save history");
    assert.deepEqual([history.name, history.bytes.toString().match(/(?<=marks: \W?)\w+/)[0]], [name, total]);
  }
  assert.equal(await page.getByText("that are not saved").count(), 0);
});

test("the sheets to mark are still last week's after this week's are downloaded", async (t) => {
  const page = await withTheClass(t);
  command(`${WEEK} last.yaml -o last.pdf`);
  await upload(page, "Open a history", "last.yaml", read("last.yaml"));
  await download(page, "Download 3 sheets");
  await page.locator(`option:text("Run 2, today’s download 1: not marked")`).waitFor({ state: "attached" });
  assert.equal(await field(page, "Sheets to mark").inputValue(), "run 1");
});

test("a mark that was entered in the wrong row can be moved, and the next grid is this week's", async (t) => {
  const page = await withTheClass(t);
  command(`${WEEK} slip.yaml -o slip.pdf`);
  await upload(page, "Open a history", "slip.yaml", read("slip.yaml"));
  for (const [amina, brian, moved] of [
    ["6", "", "medium now: Amina."],
    ["", "6", "hard now: Brian."],
  ]) {
    await field(page, "Amina: Total").fill(amina);
    await field(page, "Brian: Total").fill(brian);
    await press(page, "Enter these marks");
    await page.getByText(moved).waitFor();
  }
  const history = (await download(page, "Save history")).bytes.toString();
  assert.deepEqual(history.match(/(?<=marks: \W?)\w+/g), ["away", "6", "away"]);
  await download(page, "Download 3 sheets");
  await page.getByText("fill in the grid of run 2").waitFor();
  assert.equal((await download(page, "Save the grid")).name, "marks-run-2.csv");
});

test("a late mark outlasts a grid that was saved before it, and a late sheet is not the first to mark", async (t) => {
  const page = await withTheClass(t);
  await page.getByLabel("Keep a history").check();
  await download(page, "Download 3 sheets");
  await press(page, "New puzzles");
  await field(page, "Print for").selectOption({ label: "Brian" });
  await download(page, "Download sheet");
  await upload(page, "Open a history", "late.yaml", (await download(page, "Save history")).bytes);
  await page.locator(`option:text("Run 2, Brian: not marked")`).waitFor({ state: "attached" });
  const enter = async (name) => {
    await field(page, `${name}: Total`).fill("4");
    await press(page, "Enter these marks");
    await page.locator(`option:text("Run 1: marked")`).waitFor({ state: "attached" });
  };
  await enter("Amina");
  const grid = await download(page, "Save the grid");
  await enter("Brian");
  assert.equal(await upload(page, "Open a grid", "marks.csv", grid.bytes), "");
  const history = (await download(page, "Save history")).bytes.toString();
  assert.deepEqual(history.match(/(?<=marks: \W?)\w+/g), ["4", "4", "away"]);
});

test("a history gives back a run's sheets and key as they were, whatever has been downloaded since", async (t) => {
  const page = await withTheClass(t);
  command("puzzles shisima --seed 3 --roster marked.csv --paper letter --test --history lost.yaml -o lost.pdf");
  await upload(page, "Open a history", "lost.yaml", read("lost.yaml"));
  await download(page, "Download 3 sheets");
  const history = await download(page, "Save history");
  assertSame(await download(page, "Answers of run 1"), "lost-answers.pdf");
  assertSame(await download(page, "Sheets of run 1"), "lost.pdf");
  assert.ok((await download(page, "Save history")).bytes.equals(history.bytes));
});
