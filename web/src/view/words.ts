// What the page calls each setting, and the library's messages in those words.

import type { Message, Piece } from "../../generated/messages";

/** A control takes its label from here, so a message can name only one that exists. */
export const LABELS = {
  game: "Game",
  form: "Make",
  test: "A test, with a mark scheme",
  booklet: "A booklet",
  impose: "A booklet to fold and staple",
  slides: "Slides",
  what: "Make",
  ready_made: "Or a ready-made set",
  set: "Open a set",
  level: "Level",
  count: "Puzzles on a sheet",
  seed: "Seed",
  kind: "Kinds",
  idea: "Ideas",
  allow_copies: "Allow turned and mirrored copies",
  by_level: "The same puzzles for all of one level",
  pupil: "Print for",
  swap: "Swap puzzle",
  versions: "Different versions",
  title: "Title",
  paper: "Paper",
  language: "Language",
  large_print: "Large print",
  text: "As text files, for a screen reader or braille",
  font: "Add a font",
  hints: "Hints",
  handout: "The rules and a worked example first",
  no_stars: "Hide the stars that show each level",
  stars: "Show the stars, which give away each pupil’s level",
  duplex: "Start each pupil on a fresh leaf, for double-sided printing",
  save_paper: "Use half the paper, double-sided",
  full_key: "Explain every answer and every wrong move",
  per_page: "Puzzles on a page",
  roster: "Open a class list",
  name_column: "Column of names",
  rows: "Rows of pupils",
  sheet: "Sheet of the workbook",
  history: "Open a history",
  new_history: "Start another history",
  shared_history: "Use it for this class too",
  marks: "Save the grid",
  from_marks: "Open a grid",
  typed_marks: "Marks",
  lesson: "Lesson",
  theme: "Colours",
  copies: "Sets",
  shape: "Cut the pieces",
  piece: "Size of the pieces",
  board_size: "Board across, in mm",
  board_only: "The board alone, without pieces or rules",
  tactile: "A board to feel, with braille",
  no_labels: "Leave the points unlabelled",
  source: "Draw",
  position: "Position",
  record: "Game record",
  record_file: "Open a record",
  layout: "As",
  strip: "A strip of moves",
  animation: "An animated GIF",
  after: "After move",
  moves: "Which moves",
  show: "Work out and show",
  arrow: "Arrows",
  ring: "Rings",
  cross: "Crosses",
  letter: "Letters",
  outline: "Outlines",
  mirror: "Mirror lines",
  caption: "Caption",
  width: "Width",
  bottom: "Turn the board half round",
  alt: "Your own alt text",
};

const labels: Partial<Record<string, string>> = LABELS;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return /[\p{L}\d)”]$/u.test(text) ? `${text}.` : text;
}

/** `win-in-2` becomes "Win in 2". */
export function labelOf(name: string): string {
  return capitalised(name.replaceAll(/[-_]/g, " "));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

/** `en+so` becomes "English and Somali". */
export function languageLabel(tags: string): string {
  return tags
    .split("+")
    .map((tag) => LANGUAGE_NAMES.of(tag))
    .join(" and ");
}

function hasItsControls(clause: readonly Piece[]): boolean {
  return clause.every((piece) => typeof piece === "string" || piece.setting in LABELS);
}

function asSentence(pieces: readonly Piece[]): string {
  const word = (piece: Piece): string =>
    typeof piece === "string" ? piece : `“${labels[piece.setting] ?? labelOf(piece.setting)}”`;
  const text = pieces
    .map(word)
    .join("")
    .replaceAll(/`([^`\n]*)`/g, "“$1”");
  // A file's name keeps its case.
  return sentence(/^\S+\.\w+\b/.test(text) ? text : capitalised(text));
}

/** A clause about a setting that the page lacks is left out. The remedy has a line of its own. */
export function worded({ text: [first = [], ...more], remedy }: Message): string {
  const lines = [[first, ...more.filter(hasItsControls)].flat(), remedy.filter(hasItsControls).flat()];
  return lines
    .map(asSentence)
    .filter((line) => line !== "")
    .join("\n");
}

/** The labels of the controls that these messages name. */
export function named(messages: readonly Message[] = []): (string | undefined)[] {
  const pieces = messages.flatMap(({ text, remedy }) => [...text, ...remedy].flat());
  return pieces.flatMap((piece) => (typeof piece === "string" ? [] : [labels[piece.setting]]));
}
