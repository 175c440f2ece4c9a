import assert from "node:assert/strict";
import { test } from "node:test";
import { made, pieces, run, save, visit } from "./phone.js";

const point = (name) => `.point[data-point="${name}"]`;
const says = (page) => page.textContent("#says");
const settled = (page) => page.waitForSelector('#board:not([data-state="busy"])');
const state = (page) => page.getAttribute("#board", "data-state");

// Taps out a move that is written as in a record.
async function play(page, move) {
  for (const name of move.match(/[a-g]\d|[A-HO]/g)) {
    await page.tap(point(name));
    await settled(page);
  }
}

// Each puzzle's kind, answers and line, as a saved set has them.
function proved(...words) {
  const address = made(...words, "--save", "-");
  const text = run(...words, "-o", "unused.html", "--save", "-");
  const field = (entry, name) => (entry.match(new RegExp(`^ +${name}: (.*)$`, "m"))?.[1] ?? "").match(/[\w-]+/g) ?? [];
  const puzzles = text
    .split(/^ *kind: /m)
    .slice(1)
    .map((entry) => ({
      kind: entry.match(/[\w-]+/)[0],
      answer: field(entry, "answer"),
      line: field(entry, "line"),
    }));
  return { address, puzzles };
}

save(
  "one.yaml",
  `format: 1
title: "</script><img src=x onerror=alert(1)>"
puzzles:
  - {game: shisima, kind: win-in-1, position: "black: A E G; white: D F H; turn: black"}
`,
);
const one = made("print", "one.yaml");

test("every kind is solved by playing its key", async (t) => {
  for (const [game, kinds] of [
    ["shax", "suran,oodan,irmaan,win-in-1,win-in-3,defend-2,first-jare-in-3,irmaan-in-2"],
    ["shax", "take-in-1,take-in-3,hold-2,remove-1,remove-3"],
    ["shisima", "win-in-2,defend"],
  ]) {
    const { address, puzzles } = proved(
      "puzzles",
      game,
      "--seed",
      "5",
      "--kind",
      kinds,
      "--count",
      `${kinds.split(",").length}`,
    );
    assert.equal(puzzles.length, kinds.split(",").length);
    const page = await visit(t, address, { reducedMotion: "reduce" });
    for (const [index, { kind, answer, line }] of puzzles.entries()) {
      await page.tap(`#numbers button >> nth=${index}`);
      const moves =
        ["suran", "oodan"].includes(kind) || line.length === 0 ? answer : line.filter((_, place) => place % 2 === 0);
      for (const move of moves) {
        assert.equal(await state(page), move.startsWith("x") ? "taking" : "choosing", kind);
        await play(page, move);
      }
      assert.match(await says(page), /^Solved!/, kind);
    }
    assert.equal(await page.locator("#numbers .solved").count(), puzzles.length);
    assert.match(await page.textContent("#finished"), new RegExp(`solved ${puzzles.length} of ${puzzles.length}`));
  }
});

test("a later move gets its own verdict, and one that wins the game is never called wrong", async (t) => {
  save(
    "later.yaml",
    `puzzles:
  - {game: shax, kind: irmaan, position: "black: b6 c4 c5 d5 d6 e5 f4 g4; white: a7 d2 d3 d7 g1 g7; turn: black"}
  - {game: shisima, kind: win-in-1, position: "black: A E G; white: D F H; turn: black"}`,
  );
  const page = await visit(t, made("print", "later.yaml"), { reducedMotion: "reduce" });
  const key = ({ turns }) => turns.map(({ options, key }) => options[key]);
  const line = key(JSON.parse(await page.textContent("#data")).sheets[0].puzzles[0]);
  const [first, ...later] = line.map(({ from, to, taken }) => `${from}-${to}x${taken}`);
  for (const move of [first, "c4-b4"]) await play(page, move);
  assert.match(await says(page), /^That leaves the irmaan/);
  await page.tap("#again");
  for (const move of [...later.slice(0, -1), `f4-f6x${line.at(-1).taken}`]) await play(page, move);
  assert.equal(await says(page), "Solved! That wins the game too.");
  assert.equal(await page.textContent("#finished"), "");
  await page.tap("#next");
  await page.tap("#answer");
  await page.getByText("That is the whole set. You solved 1 of 2.").waitFor();
});

test("a right slide gets the defence", async (t) => {
  const { address, puzzles } = proved("puzzles", "shax", "--seed", "5", "--kind", "win-in-2", "--count", "1");
  const [first, reply] = puzzles[0].line;
  const page = await visit(t, address);
  await play(page, first);
  assert.match(await says(page), new RegExp(`^Right\\. \\w+ answers ${reply}\\.`));
  const [from, to] = reply.split(/[-x]/);
  const drawn = (await pieces(page)).join(" ");
  assert.ok(drawn.includes(to) && !drawn.includes(from), drawn);
});

test("a wrong slide gets the key's reason, and can be tried again", async (t) => {
  const page = await visit(t, one);
  const start = await pieces(page);
  await play(page, "A-O");
  assert.equal(
    await says(page),
    "If Black plays A-O, the piece only moves along the line that it was on, and leaves a new gap.",
  );
  assert.equal(await state(page), "refuted");
  await page.tap("#again");
  assert.deepEqual(await pieces(page), start);
  await play(page, "A-C");
  assert.equal(await says(page), "That piece cannot slide there.");
  await page.tap("#answer");
  await settled(page);
  assert.deepEqual(await pieces(page), ["A E O", "D F H"]);
  assert.equal(await page.locator("#numbers .solved").count(), 0);
});

test("the keyboard alone solves a puzzle", async (t) => {
  const page = await visit(t, one);
  for (const key of ["Tab", "Tab", "ArrowDown", "ArrowLeft", "Enter", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await settled(page);
  assert.match(await says(page), /^Solved!/);
});

test("a mouse can drag a piece", async (t) => {
  const page = await visit(t, one, { hasTouch: false, isMobile: false });
  await page.dragAndDrop(point("G"), point("O"));
  await settled(page);
  assert.match(await says(page), /^Solved!/);
});

test("every point is large enough for a finger", async (t) => {
  const page = await visit(t, made("print", "shax-first-steps"));
  const widths = await page.$$eval(".point", (nodes) => nodes.map((node) => node.getBoundingClientRect().width));
  assert.ok(widths.length === 24 && Math.min(...widths) >= 44, `${widths}`);
});

test("a title and names stay text", async (t) => {
  assert.equal(await (await visit(t, one)).textContent("h1"), "</script><img src=x onerror=alert(1)>");
  save("class.csv", "name\n<b>Amina</b>\nOmar\n");
  const pages = made("puzzles", "shax", "--seed", "1", "--count", "1", "--roster", "class.csv");
  const text = await (await visit(t, pages.replace(".html", "-b-amina-b.html"))).textContent("main");
  assert.ok(text.includes("<b>Amina</b>") && !text.includes("Omar"));
});

test("each version has its own puzzles", async (t) => {
  const page = await visit(t, made("puzzles", "shax", "--seed", "1", "--count", "1", "--versions", "2"));
  const first = await pieces(page);
  await page.selectOption("#sheet", "Version 2");
  assert.notDeepEqual(await pieces(page), first);
});
