// The page and the command line make the same files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NAMES } from "./names.js";
import { list, read, save, shell } from "./phone.js";
import { assertSame, command, download, field, filesIn, open, press, ready, upload } from "./press.js";

const CLASS = `Name,Level,Language,Large print\n${NAMES[0]},easy,en+so,\nأمينة علي,hard,,yes\n${NAMES[2]},,sw,\n`;

const WORKSHEETS = [
  ["game=shax", "puzzles shax"],
  ["game=shisima&level=medium&count=4&paper=letter", "puzzles shisima --level medium --count 4 --paper letter"],
  ["kind=suran&kind=win-in-2&hints=yes&handout=yes", "puzzles shax --kind win-in-2,suran --hints --lesson"],
  ["idea=two-threats&language=en%2Bso&large_print=yes", "puzzles shax --idea two-threats --lang en+so --large-print"],
  ["form=test&versions=2&swap=8&swap=2", "puzzles shax --test --versions 2 --swap 8,2"],
  ["form=impose&count=8", "puzzles shax --impose --count 8"],
  ["form=slides&count=2", "puzzles shax --slides --count 2"],
];

for (const [index, [choices, line]] of WORKSHEETS.entries()) {
  test(line, async (t) => {
    const page = await open(t, `#worksheets?seed=7&${choices}`);
    command(`${line} --seed 7 -o sheet-${index}.pdf`);
    assertSame(await download(page, /^Download (?!answers)/), `sheet-${index}.pdf`);
    if (!/impose|slides/.test(line)) assertSame(await download(page, "Download answers"), `sheet-${index}-answers.pdf`);
  });
}

test("a class's sheets, key, set and history", async (t) => {
  const page = await open(t, "#worksheets?seed=3");
  await upload(page, "Open a class list", "class.csv", CLASS);
  await field(page, "Title").fill("Week 1");
  await page.getByLabel("Keep a history").check();
  save("class.csv", CLASS);
  command(
    "puzzles shax --seed 3 --roster class.csv --history past.yaml --save set.yaml -o class.pdf --title",
    "Week 1",
  );
  assertSame(await download(page, "Download 3 sheets"), "class.pdf");
  assertSame(await download(page, "Download answers"), "class-answers.pdf");
  assertSame(await download(page, "Save this set"), "set.yaml");
  assertSame(await download(page, "Save history"), "past.yaml");
});

test("a built-in set", async (t) => {
  const page = await open(t, "#worksheets?ready_made=shax-first-steps&form=booklet");
  command("print shax-first-steps --booklet -o book.pdf");
  assertSame(await download(page, "Download booklet"), "book.pdf");
});

test("a lesson, its notes and its slides", async (t) => {
  const page = await open(t, "#lessons?game=shisima&lesson=shisima-symmetry");
  command("lesson shisima-symmetry -o lesson.pdf");
  command("lesson shisima-symmetry --slides -o slides.pdf");
  assertSame(await download(page, "Download lesson"), "lesson.pdf");
  assertSame(await download(page, "Download notes"), "lesson-answers.pdf");
  await field(page, "Its slides").check();
  assertSame(await download(page, "Download slides"), "slides.pdf");
});

test("a unit, as one zip", async (t) => {
  const page = await open(t, "#lessons?game=shax&what=unit");
  command("unit shax -o unit/");
  const files = filesIn(await download(page, "Download all, as a zip"));
  assert.deepEqual(files.map(({ name }) => name).toSorted(), list("unit").toSorted());
  for (const file of files) assertSame(file, `unit/${file.name}`);
});

test("a kit", async (t) => {
  const page = await open(t, "#kits?theme=colour&copies=2");
  await field(page, "Size of the pieces").selectOption({ index: 4 });
  command("kit shax --theme colour --copies 2 --piece bottle-cap -o kit.pdf");
  assertSame(await download(page, "Download kit"), "kit.pdf");
});

// Downloads the figure, and runs the command that the page gives for it in a shell.
async function assertTheCommandMakesIt(page, format) {
  const file = await download(page, `Download ${format.toUpperCase()}`);
  await ready(page);
  shell(await field(page, "The command that makes it").inputValue());
  assertSame(file, `figure.${format}`);
}

test("a figure that was set by pointing, in each format", async (t) => {
  const page = await open(t, "#figures");
  const steps = [
    ["Black", "a1", "d1", "g4"],
    ["White", "d2"],
    ["Arrow", "g4", "g1"],
    ["Cross", "d2"],
    ["Letter", "a7"],
  ];
  for (const [tool, ...points] of steps) {
    await page.getByRole("radio", { name: tool, exact: true }).check();
    for (const point of points) await press(page, new RegExp(`^${point},`));
  }
  await field(page, "Caption").fill(`It's "$HOME" \\ \`here\`!`);
  await field(page, "Colours").selectOption("colour");
  await ready(page);
  assert.match(
    await field(page, "The command that makes it").inputValue(),
    /"black: a1 d1 g4; white: d2.*--arrow g4-g1 .*--cross d2 --letter a7=A/,
  );
  for (const format of ["svg", "png", "pdf"]) await assertTheCommandMakesIt(page, format);
  assert.ok(
    read("figure.svg")
      .toString()
      .includes((await field(page, "Alt text").inputValue()).slice(0, 40)),
  );
});

test("a strip and a GIF of a pasted record", async (t) => {
  const page = await open(t, "#figures");
  await field(page, "Shisima").check();
  await field(page, "A game record").check();
  await field(page, "Game record").fill("1. D-O {A mistake.} 2. B-C 3. O-D 4. H-G");
  save("game.txt", (await download(page, /^Save it/)).bytes);
  await field(page, "As").selectOption("strip");
  await field(page, "Width").fill("700px");
  await assertTheCommandMakesIt(page, "png");
  await field(page, "As").selectOption("animation");
  await assertTheCommandMakesIt(page, "gif");
});

test("a column, as a zip", async (t) => {
  for (const [markup, ending] of [
    ["markdown", "md"],
    ["latex", "tex"],
  ]) {
    const page = await open(t, `#worksheets?seed=7&count=4&form=${markup}`);
    command(`puzzles shax --seed 7 --count 4 -o shax-puzzles.${ending}`);
    const zip = await download(page, "Download column");
    assert.deepEqual([zip.name, filesIn(zip).length], ["shax-puzzles.zip", 9]);
    for (const file of filesIn(zip)) assertSame(file, file.name);
  }
});

test("an annotated game in each form, and the two things to show of a record", async (t) => {
  const record = '[Black "Amina"]\n1. d2 {A *crossing*.} 2. f4 (2. b6 {[#] Harder.}) 3. d1';
  const page = await open(t, "#figures");
  await field(page, "A game record").check();
  await field(page, "Game record").fill(record);
  save("game.txt", record);
  for (const show of ["Numbers", "Values"]) await field(page, show).check();
  await assertTheCommandMakesIt(page, "svg");
  assert.match(await field(page, "Alt text").inputValue(), /d1 is marked 3\..* Loss: /);
  await field(page, "As").selectOption("article");
  await ready(page);
  for (const ending of ["pdf", "md", "tex"]) command(`diagram shax --record game.txt -o shax-diagram.${ending}`);
  assertSame(await download(page, "Download PDF"), "shax-diagram.pdf");
  for (const name of ["Markdown", "LaTeX"]) {
    const files = filesIn(await download(page, `Download ${name}`));
    assert.equal(files.length, 2);
    for (const file of files) assertSame(file, file.name);
  }
});
