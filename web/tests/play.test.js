import assert from "node:assert/strict";
import { test } from "node:test";
import { BOTH_WAYS, save, shareInView } from "./phone.js";
import { assertSame, button, command, download, field, open, press, ready, upload } from "./press.js";

async function choose(page, ...points) {
  for (const point of points) {
    await press(page, new RegExp(`^${point},`));
    await ready(page);
  }
}

function moves(page) {
  return page.locator(".moves button").allTextContents();
}

test("the hard computer punishes a mistake in Shisima, and undo takes back both moves", async (t) => {
  const page = await open(t, "#play");
  await field(page, "Shisima").check();
  await field(page, "Against").selectOption("hard");
  await ready(page);
  await choose(page, "D", "O");
  assert.deepEqual(await moves(page), ["1. D-O", "2. B-C"]);
  await press(page, "Undo, in the game");
  await ready(page);
  assert.deepEqual(await moves(page), []);
  await press(page, "Hint");
  await ready(page);
  assert.match(await page.locator(".commentary").textContent(), /D-C|E-O|F-G/);
});

test("the computer opens when it has Black, at every level", async (t) => {
  const page = await open(t, "#play");
  await field(page, "White").check();
  for (const level of ["easy", "medium", "hard"]) {
    await field(page, "Against").selectOption(level);
    await press(page, "New game");
    assert.match(await ready(page), /Your move, as White/);
    assert.equal((await moves(page)).length, 1);
  }
});

test("friends capture, look back, and keep a record that the command line reads", async (t) => {
  const page = await open(t, "#play");
  await field(page, "Against").selectOption("A friend");
  await upload(page, "Open a record", "game.txt", "[black: a1 d1 g4 a7; white: b2 d2 f4 d6; turn: black]");
  await ready(page);
  await choose(page, "b2", "g4", "g1");
  assert.match(await ready(page), /Choose a piece to take/);
  await choose(page, "d2", "f4", "f6");
  assert.deepEqual(await moves(page), ["1. g4-g1xd2", "2. f4-f6"]);
  await press(page, "Look back");
  await button(page, "f4, white").waitFor();
  await press(page, "Look forward");
  await button(page, "f4, empty").waitFor();
  await ready(page);
  await press(page, "Resign");
  await page.getByText("Black resigns. White wins.").waitFor();
  save("played.txt", (await download(page, "Save the record")).bytes);
  assert.match(command("diagram shax --record played.txt --alt-text"), /f4 to f6/);
});

test("a boxed-in player calls", async (t) => {
  const page = await open(t, "#play");
  await field(page, "Against").selectOption("A friend");
  await upload(page, "Open a record", "game.txt", "[black: a1 d1 g1; white: a4 d2 g4 d7; turn: black]");
  await ready(page);
  assert.doesNotMatch(await page.locator("section").textContent(), /type jid/i);
  await press(page, "Call “jid”");
  assert.match(await ready(page), /White to move/);
});

test("no record and no new game loses the game in hand", async (t) => {
  const page = await open(t, "#play");
  await field(page, "Against").selectOption("A friend");
  await ready(page);
  await choose(page, "a1", "d2");
  assert.match(await upload(page, "Open a record", "bad.txt", "a1 a1"), /bad\.txt.*a1/);
  await choose(page, "g7");
  await press(page, "New game");
  for (const record of ["b2", "c3"]) await upload(page, "Open a record", "other.txt", record);
  for (let step = 0; step < 3; step += 1) await press(page, "Undo, in the game");
  await ready(page);
  assert.deepEqual(await moves(page), ["1. a1", "2. d2", "3. g7"]);
});

test("a record of the other game opens in that game, beside its rules", async (t) => {
  const page = await open(t, "#play");
  await page.getByText("Three of yours on a line is a jare.").waitFor();
  await upload(page, "Open a record", "mine.txt", "D-O B-C");
  await button(page, "O, black").waitFor();
  await page.getByText("Win with three in a straight row through the centre.").waitFor();
});

test("the computer never moves in a game between friends", async (t) => {
  const page = await open(t, "#play");
  await field(page, "Against").selectOption("A friend");
  await choose(page, "a1");
  await field(page, "Shisima").check();
  await choose(page, "D", "C");
  assert.equal((await moves(page)).length, 2);
  await field(page, "Shax").check();
  assert.match(await ready(page), /^White to move/);
  assert.deepEqual(await moves(page), ["1. a1"]);
});

test("a finished game shows its comments and where it turned, and its missed chances print", async (t) => {
  const page = await open(t, "#play");
  await upload(page, "Open a record", "mine.txt", "D-O {Too eager.} H-G O-D resign");
  await press(page, /^1\. D-O/);
  await page.locator(".commentary", { hasText: "Too eager." }).waitFor();
  await press(page, "Show where it turned");
  await page
    .locator(".commentary", { hasText: /^Move 1: D-O\? Black could have drawn.*Better was 1\.\sD-C/ })
    .waitFor();
  await page.getByAltText(/D to O.*D to C|D to C.*D to O/).waitFor();
  await press(page, /^Print \d missed/);
  save("Our game.txt", "D-O H-G O-D resign");
  command("puzzles shisima -o missed.pdf --record", "Our game.txt");
  assertSame(await download(page, "Download sheet"), "missed.pdf");
});

test("a game goes on from an earlier move, and undo brings back the rest", async (t) => {
  const page = await open(t, "#play");
  await upload(page, "Open a record", "mine.txt", "a1 d2 g7");
  await press(page, "1. a1");
  await press(page, "Play from here");
  await button(page, "3. g7").waitFor({ state: "detached" });
  assert.deepEqual(await moves(page), ["1. a1"]);
  await press(page, "Undo, in the game");
  await button(page, "3. g7").waitFor();
});

for (const viewport of BOTH_WAYS) {
  test(`at ${viewport.width} by ${viewport.height} the board is in view with what acts on it`, async (t) => {
    const page = await open(t, "#play", { viewport });
    await choose(page, "d2");
    const board = page.locator(".board");
    const others = ["Hint", "Undo, in the game", "Look back", "1. d2"].map((name) => button(page, name));
    assert.ok((await shareInView(board, ...others)) > 0.99);
    await page.getByRole("link", { name: "Figures" }).click();
    await button(page, "d2, empty").waitFor();
    assert.ok((await shareInView(board, field(page, "Arrow"), button(page, "Undo, in the figure"))) > 0.99);
  });
}

test("Undo stays under the finger, lets go of half a move first, and brings the board into view", async (t) => {
  const page = await open(t, "#play", { viewport: BOTH_WAYS[0] });
  await upload(page, "Open a record", "game.txt", "[black: a1 d1 g4 a7; white: b2 d2 f4 d6; turn: black]");
  const undo = button(page, "Undo, in the game");
  await choose(page, "a7", "d7", "f4", "f6", "g4", "g1");
  const place = await undo.boundingBox();
  for (const left of [2, 1]) {
    await page.getByText("The rules").scrollIntoViewIfNeeded();
    await undo.click();
    await ready(page);
    assert.deepEqual([(await moves(page)).length, (await undo.boundingBox()).x], [left, place.x]);
  }
  assert.ok((await shareInView(page.locator(".board"))) > 0.99);
  assert.match(await upload(page, "Open a record", "cut.txt", "1. d2 {open"), /never closed/);
});
