// Text files and the board to feel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { save } from "./phone.js";
import { assertSame, command, download, field, filesIn, open, press, ready, upload } from "./press.js";

const AS_TEXT = "As text files, for a screen reader or braille";
const CLASS = "Name,Text\nIdil,yes\nTom,\nMei,yes\nAli,\n";

test("a sheet and a lesson are shown and saved as text", async (t) => {
  const page = await open(t, "#worksheets?seed=7");
  await field(page, AS_TEXT).check();
  assert.equal(await ready(page), "Ready: 1 text file, and the answers.");
  command("puzzles shax --seed 7 -o shax-puzzles.txt");
  for (const file of [await download(page, "Download sheet"), await download(page, "Download answers")]) {
    assertSame(file, file.name);
  }
  assert.match(await page.getByRole("group", { name: "Sheet", exact: true }).textContent(), /Puzzle 6\n/);

  const lessons = await open(t, "#lessons?game=shisima&text=yes");
  command("lesson shisima-first -o lesson.txt");
  assertSame(await download(lessons, "Download lesson"), "lesson.txt");
  assertSame(await download(lessons, "Download notes"), "lesson-answers.txt");
});

test("a class's zip has each reader's text and no key, and a swap reaches the sheet in view", async (t) => {
  const page = await open(t, "#worksheets?seed=3");
  await upload(page, "Open a class list", "class.csv", CLASS);
  assert.equal(await ready(page), "Ready: 2 pages and 2 text files, and the answers.");
  assert.ok(await field(page, "Text files for pupil 3").isChecked());
  await press(page, "Swap");
  await ready(page);
  await field(page, "Preview").selectOption({ label: "Shax puzzles mei" });
  await page.getByText("Name: Mei").waitFor();
  await ready(page);
  await press(page, "Swap");
  await ready(page);
  save("class.csv", CLASS);
  command("puzzles shax --seed 3 --roster class.csv --swap 7,13");
  const files = filesIn(await download(page, "Download 4 sheets"));
  assert.deepEqual(
    files.map(({ name }) => name),
    ["shax-puzzles.pdf", "shax-puzzles-idil.txt", "shax-puzzles-mei.txt"],
  );
  for (const file of [...files, await download(page, "Download answers")]) assertSame(file, file.name);
});

test("a board to feel leaves out the choices that are for the eye", async (t) => {
  const page = await open(t, "#kits?theme=colour&board_size=300");
  await field(page, "A board to feel, with braille").check();
  command("kit shax --tactile");
  const kit = await download(page, "Download kit");
  assertSame(kit, kit.name);
});
