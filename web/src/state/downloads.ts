// What has been downloaded, and the history that those downloads make. A download never changes, and is never dropped.

import type { DealtSheet, Grid, Made } from "../../generated/messages";
import { type Given, keyOf, type Order } from "../engine/jobs";
import type { Tab } from "./choices";
import { areOneClass } from "./class";
import type { Undoable } from "./undoable";

/** All that decides some new puzzles, and the histories that they keep clear of. */
export interface Draw {
  key: string;
  /** The game, and whether they are a test. Puzzles of one sort are alternatives to each other. */
  sort: string;
  avoided: readonly Given[];
}

/** An order, with what is needed to list it and to tell it from others. */
export interface Printing {
  tab: Tab;
  order: Order;
  /** What each of its files holds, such as "sheets" and "answers". */
  nouns: readonly string[];
  title: string;
  /** Only new puzzles have one. */
  draw?: Draw;
  /** The whole class that worksheets were dealt to, with any who are left out. */
  pupils: readonly string[];
  /** The history that was open, unless that was another class's. */
  edition: number;
}

/** What the engine says of a file that is saved. */
export type SavedFile = Pick<Made, "sheets" | "run" | "names" | "unitSheets" | "unitAnswers">;

/** It has the names and the unit's sheets of all its saved files together. */
export interface Download extends Printing, SavedFile {
  number: number;
  /** Which of its files have been saved. */
  taken: readonly number[];
  /** Higher for sheets that were saved later, since an earlier download can be made again. */
  turn: number;
}

export interface History {
  /** Each opened file begins another, which starts with the downloads made while it is open. */
  edition: number;
  file?: Given;
  /** Those that the file has already, and the game of each of its runs. */
  sheets: readonly DealtSheet[];
  games: readonly (string | null)[];
  /** Other pupils whom the teacher has let into it. */
  joined: readonly string[];
  isKept: boolean;
  /** By their numbers, the downloads that have been put in it or taken out. */
  choices: Partial<Record<number, boolean>>;
  /** By the name of each one's run, the marks that the library has accepted, and those that are being typed. */
  marks: Partial<Record<string, Grid>>;
  drafts: Partial<Record<string, Grid>>;
}

export const NO_HISTORY: History = {
  edition: 0,
  sheets: [],
  games: [],
  joined: [],
  isKept: false,
  choices: {},
  marks: {},
  drafts: {},
};

/** The latest state of each history that has been open. */
export function asTheyWereLeft({ past, now, future }: Undoable<History>): History[] {
  return [...new Map([...past, ...future, now].map((one) => [one.edition, one])).values()];
}

export function withDownload(
  before: readonly Download[],
  printing: Printing,
  document: number,
  { sheets, run, names, unitSheets, unitAnswers }: SavedFile,
): Download[] {
  const key = keyOf(printing.order);
  const same = before.find(({ edition, order }) => edition === printing.edition && keyOf(order) === key);
  const turn = Math.max(0, ...before.map((one) => one.turn)) + 1;
  if (same === undefined) {
    const number = before.length + 1;
    return [...before, { ...printing, number, taken: [document], turn, sheets, run, names, unitSheets, unitAnswers }];
  }
  const grown = {
    ...same,
    taken: [...new Set([...same.taken, document])],
    turn: document === 0 ? turn : same.turn,
    names: [...new Set([...same.names, ...names])],
    unitSheets: [...same.unitSheets, ...unitSheets],
    unitAnswers: [...same.unitAnswers, ...unitAnswers],
  };
  return before.map((one) => (one === same ? grown : one));
}

/** Whether it was asked for again from the list of downloads. */
export function isListed(printing: Printing): printing is Download {
  return "taken" in printing;
}

export function hasItsSheets({ run, taken }: Download): boolean {
  return run !== null && taken.includes(0);
}

/** As when the history was saved with it, or it is last week's set printed again. */
export function isInTheFile(download: Download, history: History): boolean {
  return hasItsSheets(download) && holds(history.sheets, download.sheets);
}

/** Whether the history gains it. */
export function isHandedOut(download: Download, history: History): boolean {
  const isChosen = history.choices[download.number] ?? download.edition === history.edition;
  return hasItsSheets(download) && isChosen && !isInTheFile(download, history);
}

export function pupilsIn(downloads: readonly Download[], history: History): string[] {
  const gained = downloads.filter((one) => isHandedOut(one, history)).flatMap(({ pupils }) => pupils);
  return [...history.sheets.flatMap(({ pupil }) => pupil ?? []), ...history.joined, ...gained];
}

export function isOfOthers(history: History, pupils: readonly string[], downloads: readonly Download[]): boolean {
  return !areOneClass(pupils, pupilsIn(downloads, history));
}

/** Whether each sheet of `part` is in `whole`, with the same puzzles for the same pupil. */
export function holds(whole: readonly DealtSheet[], part: readonly DealtSheet[]): boolean {
  const dealt = ({ pupil, code }: DealtSheet): string => `${code} ${pupil ?? ""}`;
  const all = new Set(whole.map(dealt));
  return part.every((sheet) => all.has(dealt(sheet)));
}

/** Sheets that are all in another download, as on another paper or without an absent pupil, are no run of their own. */
export function handedOut(downloads: readonly Download[], history: History): Download[] {
  const counted = downloads.filter((one) => isHandedOut(one, history));
  const isMarked = (one: Download): boolean => runMark(one) in history.marks || runMark(one) in history.drafts;
  const givesWayTo = (one: Download, other: Download): boolean =>
    holds(other.sheets, one.sheets) &&
    !isMarked(one) &&
    (isMarked(other) || other.turn > one.turn || !holds(one.sheets, other.sheets));
  return counted.filter((one) => !counted.some((other) => givesWayTo(one, other)));
}

/** Which of the `runs` that were handed out is in the history for both, if this download is no run of its own. */
export function standInFor(download: Download, runs: readonly Download[], history: History): Download | undefined {
  if (!isHandedOut(download, history) || runs.includes(download)) return undefined;
  return runs.find(({ sheets }) => holds(sheets, download.sheets));
}

/** Where else the history has some of the same sheets, as after a level or a name was corrected. */
export function overlapOf(
  download: Download,
  runs: readonly Download[],
  history: History,
): Download | "file" | undefined {
  if (!runs.includes(download)) return undefined;
  const overlaps = ({ sheets }: Download | History): boolean => download.sheets.some((sheet) => holds(sheets, [sheet]));
  return overlaps(history) ? "file" : runs.find((other) => other !== download && overlaps(other));
}

/** No file that a user opens has a folder in its name. */
export function runsOf(downloads: readonly Download[], history: History): Given[] {
  return handedOut(downloads, history).map(({ number, run }) => ({ name: `downloads/${number}`, contents: run ?? "" }));
}

/** The names of a history's runs, of which there are `count`: first those of its file, and then the downloads. */
export function runNames(count: number, downloads: readonly Download[], history: History): string[] {
  const added = handedOut(downloads, history).map(runMark);
  return [...Array.from({ length: count - added.length }, (_, place) => `run ${place + 1}`), ...added];
}

/** The marks of a download that is taken out of the history go with it. */
export function marksIn(downloads: readonly Download[], history: History): Grid[] {
  const takenOut = downloads.filter((one) => !isHandedOut(one, history)).map(runMark);
  return Object.entries(history.marks).flatMap(([run, grid]) => (grid && !takenOut.includes(run) ? [grid] : []));
}

export function hasMarksLeftOut(download: Download, history: History): boolean {
  return runMark(download) in history.marks && !isHandedOut(download, history);
}

/** What a save makes safe: the history as it stands, some state of its edition, and each download in it. */
export function historyMarks(downloads: readonly Download[], history: History): [string, ...string[]] {
  const numbers = handedOut(downloads, history).map(({ number }) => number);
  return [
    `${editionMark(history)}: ${keyOf([numbers, marksIn(downloads, history)])}`,
    editionMark(history),
    ...downloads.filter((one) => isHandedOut(one, history)).map(runMark),
  ];
}

/** Only the last save counts, since it may have replaced the others. */
export function isSavedAsItIs(downloads: readonly Download[], history: History, saved: readonly string[]): boolean {
  const saves = saved.filter((mark) => mark.startsWith(`${editionMark(history)}:`));
  return saves.at(-1) === historyMarks(downloads, history)[0];
}

export function editionMark({ edition }: History): string {
  return `history ${edition}`;
}

export function runMark({ number }: Download): string {
  return `download ${number}`;
}
