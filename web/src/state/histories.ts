// Changing the history that is in use, and going from one to another.

import type { Grid } from "../../generated/messages";
import { type Given, haveTheSameContents } from "../engine/jobs";
import { asPupil, namedRows } from "./class";
import { asTheyWereLeft, type Download, hasItsSheets, type History, isHandedOut, runMark } from "./downloads";
import type { State } from "./state";
import { changed, keeping } from "./undoable";
import { stranded } from "./unsaved";

/** Most of the names are enough, since some may have been corrected or deleted since. */
function isOfThisClass({ sheets }: Download, state: State): boolean {
  const names = namedRows(state.class.now).map((row) => asPupil(row).name);
  const known = sheets.filter(({ pupil }) => pupil === null || names.includes(pupil));
  return 2 * known.length > sheets.length;
}

/** This class's sheets that are in no opened history, and in no saved one. */
function homeless(state: State): Download[] {
  const { now } = state.history;
  const isFromBefore = (one: Download): boolean =>
    now.edition === 0 && isHandedOut(one, now) && !state.saved.includes(runMark(one));
  return [...state.downloads.filter(isFromBefore), ...stranded(state)].filter((one) => isOfThisClass(one, state));
}

/** This class's named sheets that went to another history. Only the teacher knows which of the two was the wrong one. */
export function inAnotherHistory(state: State): Download[] {
  const { now } = state.history;
  const inTheFile = inTheOpenFile(state);
  const isElsewhere = (one: Download): boolean =>
    one.edition !== now.edition && !(one.number in now.choices) && !inTheFile.includes(one.number);
  const hasNames = ({ sheets }: Download): boolean => sheets.some(({ pupil }) => pupil !== null);
  return state.downloads.filter(
    (one) => hasItsSheets(one) && hasNames(one) && isElsewhere(one) && isOfThisClass(one, state),
  );
}

export function withGrid(grids: History["marks"], run: string, grid?: Grid): History["marks"] {
  const others = Object.entries(grids).filter(([name]) => name !== run);
  return Object.fromEntries(grid === undefined ? others : [...others, [run, grid]]);
}

export function withHistory(state: State, change: Partial<History>): State {
  return withStep(state, { ...state.history.now, ...change });
}

/** Another history is not lost because Undo was the way back from it. */
function withStep(state: State, step: History): State {
  const { history } = state;
  const others = history.future.filter(({ edition }) => edition !== history.now.edition);
  return { ...state, history: keeping(history, changed(history, step), others) };
}

/** As it was left. */
export function resumed(state: State, edition: number): State {
  const left = asTheyWereLeft(state.history).find((one) => one.edition === edition);
  return left === undefined ? state : withStep(state, { ...left, isKept: true });
}

/** A file that has been open before comes back with the sheets and marks that it gained. With none, the history is new. */
export function withOpenedHistory(state: State, file: Given | undefined): State {
  const { now } = state.history;
  const known = asTheyWereLeft(state.history).find(
    (one) => file !== undefined && one.file?.name === file.name && haveTheSameContents(one.file, file),
  );
  if (known !== undefined) return resumed(state, known.edition);
  const edition = state.historiesOpened + 1;
  const takenIn = homeless(state);
  const choices = Object.fromEntries(takenIn.map(({ number }) => [number, true]));
  const theirs = (grids: History["marks"]): History["marks"] =>
    Object.fromEntries(Object.entries(grids).filter(([run]) => takenIn.map(runMark).includes(run)));
  const opened = { edition, file, isKept: true, choices, marks: theirs(now.marks), drafts: theirs(now.drafts) };
  return withStep({ ...state, historiesOpened: edition }, opened);
}

/** The numbers of the downloads that the open file has already, because it was saved from this page. */
export function inTheOpenFile({ historiesSaved, history: { now } }: State): readonly number[] {
  return historiesSaved.find(({ file }) => now.file && haveTheSameContents(file, now.file))?.numbers ?? [];
}
