import assert from "node:assert/strict";
import { test } from "node:test";
import { BOTH_WAYS, made, pieces, save, shareInView, visit } from "./phone.js";

const game = made("diagram", "shax", "--record", "shax-game");
const heading = (page) => page.textContent("#heading");
const shows = (page, start) =>
  page.waitForFunction((start) => document.getElementById("heading").textContent.startsWith(start), start);

test("a game plays by itself until it is paused", async (t) => {
  const page = await visit(t, game);
  await shows(page, "2.");
  await page.tap("#play");
  const paused = await heading(page);
  await page.waitForTimeout(2500);
  assert.equal(await heading(page), paused);
  assert.equal(await page.textContent("#play"), "Play");
});

test("a link opens on its move, with the counts and the first jare", async (t) => {
  const page = await visit(t, `${game}#31`);
  assert.equal(await heading(page), "31. Black: c4-b4xg7");
  assert.equal(await page.textContent("#play"), "Play");
  assert.deepEqual(await pieces(page), ["a7 b2 b4 b6 c3 c5 d1 d2 d7 e4 g1", "a4 d3 d5 d6 e3 e5 f2 f4 f6 g4"]);
  assert.deepEqual(await page.locator(".tally span").allTextContents(), [
    "In hand: 0",
    "Has taken: 2",
    "In hand: 0",
    "Has taken: 1",
  ]);
  assert.equal(await page.textContent("#first-jare"), "Black made the first jare.");
  await page.goto(`${game}#3`);
  await shows(page, "3.");
  assert.deepEqual(await page.locator(".tally span").allTextContents(), [
    "In hand: 10",
    "Has taken: 0",
    "In hand: 11",
    "Has taken: 0",
  ]);
  assert.equal(await page.textContent("#first-jare"), "");
});

test("a piece slides, its jare lights, and the piece taken fades", async (t) => {
  const page = await visit(t, `${game}#30`);
  const events = await page.evaluate(async () => {
    const seen = [];
    const board = document.getElementById("board");
    board.addEventListener("transitionrun", (event) =>
      seen.push(`${event.target.dataset.point} ${event.propertyName}`),
    );
    board.addEventListener("animationstart", (event) => seen.push(event.target.getAttribute("class")));
    document.getElementById("next").click();
    while (board.querySelector('[data-point="g7"]')) await new Promise(requestAnimationFrame);
    return seen;
  });
  assert.deepEqual(events.slice(0, 2), ["b4 left", "light new"]);
  assert.deepEqual(events.slice(2).sort(), ["g7 opacity", "g7 transform"]);
  assert.equal(await page.locator(".light").count(), 1);
  assert.match(page.url(), /#31$/);
});

test("with reduced motion nothing plays or slides", async (t) => {
  const page = await visit(t, game, { reducedMotion: "reduce" });
  assert.equal(await page.textContent("#play"), "Play");
  await page.getByRole("button", { name: "31. c4-b4xg7" }).tap();
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  assert.equal(await page.locator('[data-point="g7"]').count(), 0);
});

test("buttons and keys step, and a move that is cut short leaves no piece behind", async (t) => {
  const page = await visit(t, `${game}#30`);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"])
    await page.keyboard.press(key);
  await page.waitForTimeout(1500);
  assert.deepEqual(await pieces(page), await pieces(await visit(t, `${game}#31`)));
  await page.tap("#last");
  assert.match(await heading(page), /^47\./);
  await page.keyboard.press("Home");
  assert.deepEqual(await pieces(page), ["", ""]);
});

test("an excerpt has its moves, and the position before them", async (t) => {
  const page = await visit(t, `${made("diagram", "shax", "--record", "shax-game", "--moves", "31-33")}#33`);
  assert.deepEqual(await page.locator("#moves button").allTextContents(), [
    "30. a1-a4",
    "31. c4-b4xg7",
    "32. g4-g7",
    "33. b4-c4xa4",
  ]);
  assert.match(await heading(page), /^33\./);
});

test("a title and a comment stay text", async (t) => {
  const text = "</script><img src=x onerror=alert(1)> &amp; <b>";
  save("game.txt", `1. D-O {${text}}`);
  const page = await visit(t, `${made("diagram", "shisima", "--record", "game.txt", "--title", text)}#1`);
  assert.deepEqual([await page.textContent("h1"), await page.textContent("#comment")], [text, text]);
});

for (const viewport of BOTH_WAYS) {
  test(`at ${viewport.width} by ${viewport.height} a tap on the list leaves the board in view`, async (t) => {
    const page = await visit(t, `${game}#1`, { viewport });
    await page.getByRole("button", { name: "31. c4-b4xg7" }).tap();
    assert.ok((await shareInView(page.locator("#board"))) > 0.99);
  });
}

test("the list stays where its reader has scrolled it, while the game plays on", async (t) => {
  const page = await visit(t, game);
  await page.locator("#moves").dispatchEvent("touchstart");
  const top = await page.locator("#moves").evaluate((list) => ((list.scrollTop = 400), list.scrollTop));
  await shows(page, "3.");
  assert.equal(await page.locator("#moves").evaluate((list) => list.scrollTop), top);
});

test("the tags are shown, and a variation can be stepped into and out of", async (t) => {
  const record = '[Black "Amina <b>"] [Event "Club"]\n1. d2 2. f4 ({Or} 2. b6 {*harder*} 3. b4 (3. f2)) 3. d1';
  save("branches.txt", record);
  const page = await visit(t, `${made("diagram", "shax", "--record", "branches.txt")}#2`);
  assert.deepEqual(await page.locator("#byline p").allTextContents(), ["Black: Amina <b>", "Club"]);
  await page.getByRole("button", { name: "2. b6" }).tap();
  assert.equal(await heading(page), "Variation: 2. White: b6");
  assert.deepEqual(
    [await page.textContent("#comment"), await page.textContent("#comment em")],
    ["Or harder", "harder"],
  );
  const seen = [];
  for (const control of ["#next", "#next", "#next"]) {
    await page.tap(control);
    seen.push(await heading(page));
  }
  assert.deepEqual(seen, ["Variation: 3. Black: b4", "2. White: f4", "3. Black: d1"]);
  await page.getByRole("button", { name: "3. f2" }).tap();
  await page.tap("#back");
  assert.deepEqual(await pieces(page), ["d2", "b6"]);
  await page.tap("#back");
  assert.equal(await heading(page), "1. Black: d2");
});
