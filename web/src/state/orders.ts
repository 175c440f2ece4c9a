// The job that each tab's choices come to. A choice that does not apply keeps its value, and is left out of the job.

import type { Grid } from "../../generated/messages";
import { catalogue, gameCalled, keyOf, type Order, type PageSetup, type SheetOptions } from "../engine/jobs";
import { type Choices, OPENED, seedName } from "./choices";
import { areOneClass, asPupil, namedRows, namesOf, type Row } from "./class";
import { type Draw, isOfOthers, marksIn, type Printing, runsOf } from "./downloads";
import { queryOf } from "./link";
import { given, wholeNumber } from "./settings";
import type { Source, State } from "./state";

function pageOf(choices: Choices, { fonts }: State, isOnPaper = true): PageSetup {
  return {
    title: given(choices.title),
    paper: isOnPaper ? choices.paper : undefined,
    language: choices.language,
    large_print: isOnPaper && choices.large_print,
    font: fonts.map(({ name }) => name),
  };
}

function isForOnePupil({ pupil }: Choices, state: State): boolean {
  return state.class.now.isUsed && namesOf(state.class.now).includes(pupil);
}

/** To print for one pupil is to leave out all the others. */
function classInUse(choices: Choices, state: State): Row[] {
  const rows = state.class.now.isUsed ? namedRows(state.class.now) : [];
  if (!isForOnePupil(choices, state)) return rows;
  return rows.map((row) => ({ ...row, isAway: asPupil(row).name !== choices.pupil }));
}

export interface Worksheet {
  source: Source | undefined;
  areNew: boolean;
  isBook: boolean;
  /** Whether there can be a sheet for each pupil or version. */
  isSheets: boolean;
  /** Whether everyone has text files. */
  isText: boolean;
  isColumn: boolean;
  isOnPaper: boolean;
  /** Those who are dealt a sheet, whether or not they are away. */
  rows: Row[];
  /** Those of an opened set that has its own, and so takes no class. */
  setsPupils: readonly string[];
  /** The names of either. */
  pupils: readonly string[];
  applies: Record<
    "per_page" | "hints" | "handout" | "no_stars" | "stars" | "duplex" | "full_key" | "versions" | "by_level",
    boolean
  >;
}

export function worksheetOf(state: State): Worksheet {
  const { form, ready_made, text } = state.choices.worksheets;
  const source = ready_made === OPENED ? state.source : undefined;
  const areNew = ready_made === "";
  const isTest = form === "test";
  const isSheets = form === "" || isTest;
  const isText = isSheets && text;
  const isColumn = form === "markdown" || form === "latex";
  const isOnPaper = form !== "slides" && !isText && !isColumn;
  const setsPupils = source?.names ?? [];
  const rows = isSheets && setsPupils.length === 0 ? classInUse(state.choices.worksheets, state) : [];
  const pupils = [...setsPupils, ...rows.map((row) => asPupil(row).name)];
  const isNamed = pupils.length > 0;
  const hasLevels = areNew ? rows.some(({ level }) => level !== null) : source?.hasLevels === true;
  const applies = {
    per_page: isOnPaper,
    hints: form !== "slides" && !isTest && !isColumn,
    handout: form === "",
    no_stars: !isTest && !hasLevels,
    stars: !isTest && hasLevels,
    duplex: isSheets && isNamed && isOnPaper,
    full_key: form !== "slides",
    versions: isSheets && areNew && !isNamed,
    by_level: areNew && isNamed,
  };
  return {
    source,
    areNew,
    isBook: form === "booklet" || form === "impose",
    isSheets,
    isText,
    isColumn,
    isOnPaper,
    rows,
    setsPupils,
    pupils,
    applies,
  };
}

function sheetOptions(choices: Choices, { applies, rows, setsPupils, isText, isColumn }: Worksheet): SheetOptions {
  const ticks = (["hints", "handout", "no_stars", "stars", "duplex", "full_key"] as const).filter(
    (name) => applies[name] && choices[name],
  );
  return {
    ...Object.fromEntries(
      [...ticks, isColumn ? "" : choices.form].filter((name) => name !== "").map((name) => [name, true]),
    ),
    text: isText,
    column: isColumn ? choices.form : undefined,
    per_page: applies.per_page ? given(choices.per_page) : undefined,
    pupil: setsPupils.find((name) => name === choices.pupil),
    absent: rows.flatMap(({ isAway }, index) => (isAway ? [index + 1] : [])),
  };
}

function kindsAndIdeas({ game, kind, idea }: Choices): { kind: string[]; idea: string[] } {
  const { kinds, ideas } = gameCalled(game);
  return {
    kind: kinds.filter((name) => kind.includes(name)),
    idea: ideas.map(({ name }) => name).filter((name) => idea.includes(name)),
  };
}

/** All that new puzzles depend on, but for the pupils and their pasts. So a late pupil leaves the draw and its swaps. */
export function drawKey(state: State): string {
  const choices = state.choices.worksheets;
  const { isBook, applies } = worksheetOf(state);
  const { isKept, edition } = state.history.now;
  const numbers = [choices[seedName(choices)], choices.count, applies.versions ? choices.versions : ""].map(Number);
  const form = [choices.form === "test", isBook, choices.allow_copies, applies.by_level && choices.by_level];
  const history = [isKept ? edition : 0, marksToFollow(state)];
  return keyOf([choices.game, numbers, kindsAndIdeas(choices), choices.level, form, history]);
}

function marksToFollow({ downloads, history: { now } }: State): Grid[] {
  return now.isKept ? marksIn(downloads, now) : [];
}

/** Puzzles that have been downloaded, swapped or saved stay as they were. Any others keep clear of the whole history. */
export function drawOf(state: State): Draw {
  const key = drawKey(state);
  const history = state.history.now;
  const whole = [...(history.file === undefined ? [] : [history.file]), ...runsOf(state.downloads, history)];
  const settled = [...state.downloads.map(({ draw }) => draw), ...state.settled];
  const { game, form } = state.choices.worksheets;
  const sort = keyOf([game, form === "test"]);
  return settled.find((draw) => draw?.key === key) ?? { key, sort, avoided: history.isKept ? whole : [] };
}

/** Whether the history has gained sheets since these puzzles, which are not downloaded yet, were settled. */
export function mayRepeatTheHistory(state: State): boolean {
  const { downloads, history } = state;
  const { key, avoided } = drawOf(state);
  if (!history.now.isKept || !worksheetOf(state).areNew || downloads.some(({ draw }) => draw?.key === key))
    return false;
  return runsOf(downloads, history.now).some((run) => !avoided.some(({ name }) => name === run.name));
}

/** What a set is made into, when that is not sheets. */
export function wholeNoun({ isBook, isColumn }: Worksheet): string {
  if (isColumn) return "column";
  return isBook ? "booklet" : "slides";
}

export function worksheetPrinting(state: State): Printing {
  const choices = state.choices.worksheets;
  const worksheet = worksheetOf(state);
  const { source, rows, pupils, applies } = worksheet;
  const options = sheetOptions(choices, worksheet);
  const versions = applies.versions ? wholeNumber("versions", choices.versions) : undefined;
  const ofASet = options.pupil === undefined ? (source?.sheets ?? 1) : 1;
  const copies = versions ?? (rows.length > 0 ? rows.filter(({ isAway }) => !isAway).length : ofASet);
  const noun = choices.form === "test" ? "test" : "sheet";
  const sheets = copies > 1 ? `${copies} ${noun}s` : noun;
  const nouns = worksheet.isSheets ? [sheets, "answers"] : [wholeNoun(worksheet)];
  const edition = isOfOthers(state.history.now, pupils, state.downloads) ? 0 : state.history.now.edition;
  const listed = { tab: "worksheets", nouns, title: choices.title, pupils, edition } as const;
  const page = pageOf(choices, state, worksheet.isOnPaper);
  const shared = { page, sheets: options, pupils: rows.map(asPupil) };
  if (!worksheet.areNew) {
    const name = source?.file.name ?? choices.ready_made;
    const game = source?.game;
    const job =
      game === undefined ? { print: { ...shared, source: name } } : { puzzles: { ...shared, game, record: [name] } };
    return { ...listed, order: { job, files: [...state.fonts, ...(source === undefined ? [] : [source.file])] } };
  }
  const draw = drawOf(state);
  const count = wholeNumber("count", choices.count);
  const puzzlesInAll = (count ?? catalogue.usualCount) * (versions ?? Math.max(rows.length, 1));
  const puzzles = {
    ...shared,
    ...kindsAndIdeas(choices),
    game: choices.game,
    seed: wholeNumber("seed", choices[seedName(choices)], 0),
    count,
    level: given(choices.level),
    allow_copies: choices.allow_copies && gameCalled(choices.game).hasFewPuzzles,
    versions,
    by_level: applies.by_level && choices.by_level,
    typed_marks: marksToFollow(state),
    avoid: draw.avoided.map(({ name }) => name),
    swap: (state.swaps[draw.key] ?? []).filter((number) => number <= puzzlesInAll),
  };
  return { ...listed, draw, order: { job: { puzzles }, files: [...state.fonts, ...draw.avoided] } };
}

/** A draw, with the names of the class that was in use when it was swapped in. */
export interface ClassDraw extends Draw {
  names: readonly string[];
}

export function classDrawOf(state: State): ClassDraw {
  return { ...drawOf(state), names: worksheetOf(state).pupils };
}

export function isForItsClass(pupils: readonly string[], { names }: ClassDraw): boolean {
  return names.length === 0 || (pupils.length > 0 && areOneClass(pupils, names));
}

/** Whether a swap was made on the sheet of a pupil whom this order leaves out. */
export function leavesOutASwap({ job: { puzzles } }: Order): boolean {
  const count = Number(puzzles?.count ?? catalogue.usualCount);
  const absent = puzzles?.sheets?.absent ?? [];
  return (puzzles?.swap ?? []).some((number) => absent.includes(Math.ceil(Number(number) / count)));
}

const USUAL_HISTORY_NAME = "class-history.yaml";

/** The opened file, the downloads and the marks, as one history. */
export function historyOrder(state: State): Order & { job: { term: { source: string; typed_marks: Grid[] } } } {
  const { now } = state.history;
  const runs = runsOf(state.downloads, now);
  const { paper, font } = pageOf(state.choices.worksheets, state);
  const term = {
    source: now.file?.name ?? USUAL_HISTORY_NAME,
    then: runs.map(({ name }) => name),
    typed_marks: marksIn(state.downloads, now),
    page: { paper, font },
  };
  return { job: { term }, files: [...state.fonts, ...(now.file === undefined ? [] : [now.file]), ...runs] };
}

/** One of the opened file's runs, as it looked. */
export function runPrinting({ history: { now }, fonts }: State, number: number): Printing | undefined {
  const game = now.games[number - 1];
  if (now.file === undefined || !game) return undefined;
  const order = { job: { puzzles: { game, history: now.file.name, reprint: number } }, files: [...fonts, now.file] };
  const title = `Run ${number} again`;
  return { tab: "worksheets", order, nouns: ["sheets", "answers"], title, pupils: [], edition: now.edition };
}

export function lessonOf({ game, lesson, what }: Choices): ReturnType<typeof gameCalled>["unit"] {
  const { lessons, unit } = gameCalled(game);
  return what === "unit" ? unit : (lessons.find(({ name }) => name === lesson) ?? lessons[0] ?? unit);
}

export function lessonPrinting(state: State): Printing {
  const choices = state.choices.lessons;
  const slides = choices.what === "slides";
  const text = choices.what === "lesson" && choices.text;
  const pupils = slides ? [] : classInUse(choices, state).flatMap((row) => (row.isAway ? [] : [asPupil(row)]));
  const { name, title } = lessonOf(choices);
  const shared = {
    source: name,
    page: pageOf(choices, state, !slides && !text),
    pupils,
    duplex: pupils.length > 0 && !text && choices.duplex,
  };
  const pupil = isForOnePupil(choices, state) ? pupils[0]?.name : undefined;
  const unit = { ...shared, save_paper: choices.save_paper, pupil };
  const job = choices.what === "unit" ? { unit } : { lesson: { ...shared, slides, text } };
  const ofAUnit = pupil === undefined ? ["all, as a zip"] : ["pages", "answers"];
  const nouns = { unit: ofAUnit, slides: ["slides"] }[choices.what] ?? ["lesson", "notes"];
  return {
    tab: "lessons",
    order: { job, files: state.fonts },
    nouns,
    title: given(choices.title) ?? title,
    pupils: [],
    edition: 0,
  };
}

export function kitPrinting(state: State): Printing {
  const choices = state.choices.kits;
  const page = pageOf(choices, state);
  const forTheEye = {
    page: { ...page, theme: choices.theme },
    piece: given(choices.piece),
    board_size: wholeNumber("board_size", choices.board_size)?.toString(),
    shape: choices.board_only ? undefined : choices.shape,
    no_labels: choices.no_labels,
  };
  const kit = {
    game: choices.game,
    ...(choices.tactile ? { page, tactile: true } : forTheEye),
    board_only: choices.board_only,
    copies: wholeNumber("copies", choices.copies),
  };
  return {
    tab: "kits",
    order: { job: { kit }, files: state.fonts },
    nouns: ["kit"],
    title: choices.title,
    pupils: [],
    edition: 0,
  };
}

/** A class's swaps are numbered through sheets that a link does not have. */
export function addressOf(state: State): string {
  const { tab } = state;
  if (tab === "figures" || tab === "play") return `#${tab}`;
  const hasSwaps = tab === "worksheets" && worksheetOf(state).rows.length === 0;
  return `#${tab}?${queryOf(state.choices[tab], (hasSwaps && state.swaps[drawKey(state)]) || [])}`;
}
