import assert from "node:assert/strict";
import { test } from "node:test";
import { save, shell } from "./phone.js";
import { assertSame, button, download, field, open, press, ready, refusal } from "./press.js";

async function pointWith(page, tool, ...points) {
  await page.getByRole("radio", { name: tool, exact: true }).check();
  for (const point of points) await press(page, new RegExp(`^${point},`));
}

async function hasMarks(page, marks) {
  const command = field(page, "The command that makes it");
  for (let tries = 0; tries < 200 && !(await command.inputValue()).includes(`empty ${marks} -o`); tries += 1) {
    await page.waitForTimeout(100);
  }
  assert.match(await command.inputValue(), new RegExp(`empty ${marks} -o`));
}

test("an arrow is drawn at its second point, and the same two take it off", async (t) => {
  const page = await open(t, "#figures");
  await pointWith(page, "Arrow", "a1", "a4", "g4", "g1");
  await hasMarks(page, "--arrow a1-a4 --arrow g4-g1");
  await pointWith(page, "Arrow", "a1", "a4");
  await pointWith(page, "Outline", "a7", "g7");
  await hasMarks(page, "--arrow g4-g1 --outline a7-g7");
  await press(page, "Clear the marks");
  for (let step = 0; step < 3; step += 1) await press(page, "Undo, in the figure");
  await hasMarks(page, "--arrow a1-a4 --arrow g4-g1");
});

test("pieces set on the start make a position whose moves can be shown", async (t) => {
  const page = await open(t, "#figures");
  await press(page, "The start");
  await ready(page);
  await pointWith(page, "Black", "a1", "d1", "g4", "a7");
  await pointWith(page, "White", "b2", "d2", "f4");
  await button(page, "f4, white").waitFor();
  await field(page, "Moves").check();
  assert.equal(await ready(page), "Ready to download.");
});

test("a refused mark leaves the board to point at, and a mistyped position is kept", async (t) => {
  const page = await open(t, "#figures");
  await field(page, "Position").fill("black: a1 d1 g4; white: b2 d2 f4; turn: black");
  await field(page, "Moves").check();
  await ready(page);
  await press(page, "Empty board");
  assert.match(await refusal(page), /whose turn/);
  await button(page, "a1, empty").waitFor();
  await field(page, "Position").fill("black: a2");
  assert.match(await refusal(page), /“a2” is not a point/);
  await pointWith(page, "Black", "g7");
  assert.equal(await field(page, "Position").inputValue(), "black: a2");
});

test("a sample shows how a record is written, and a record of the other game is named", async (t) => {
  const page = await open(t, "#figures");
  await field(page, "A game record").check();
  await ready(page);
  assert.match(await field(page, "Game record").inputValue(), /\b[a-g][1-7]-[a-g][1-7]\b/);
  await field(page, "Game record").fill("D-O B-C");
  assert.equal(await refusal(page), "This is a record of shisima.\nChoose that under “Game”.");
  await field(page, "Shisima").check();
  await button(page, "O, black").waitFor();
  await field(page, "Width").fill("abc");
  assert.match(await refusal(page), /^“Width”: “abc” is not.*\nWrite/);
});

test("the command for a PDF of a record's last position makes that figure, and not the whole game", async (t) => {
  const page = await open(t, "#figures");
  await field(page, "A game record").check();
  save("game.txt", (await download(page, "Save it as game.txt")).bytes);
  await ready(page);
  const figure = await download(page, "Download PDF");
  shell(await field(page, "The command that makes it").inputValue());
  assertSame(figure, "figure.pdf");
});
