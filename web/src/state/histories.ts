// Changing the history that is in use, and going from one to another.

import type { Grid } from "../../generated/messages";
import { type Given, isTheSameFile } from "../engine/jobs";
import { asPupil, namedRows } from "./class";
import { type Download, type History, isHandedOut, runMark } from "./downloads";
import type { State } from "./state";
import { changed } from "./undoable";
import { stranded } from "./unsaved";

/** This class's sheets that are in no opened history, and in no saved one. */
function homeless(state: State): Download[] {
  const {
    downloads,
    history: { now },
    class: pupils,
    saved,
  } = state;
  const names = namedRows(pupils.now).map((row) => asPupil(row).name);
  const isOfThisClass = ({ sheets }: Download): boolean =>
    sheets.every(({ pupil }) => pupil === null || names.includes(pupil));
  const isFromBefore = (one: Download): boolean =>
    now.edition === 0 && isHandedOut(one, now) && !saved.includes(runMark(one));
  return [...downloads.filter(isFromBefore), ...stranded(state)].filter(isOfThisClass);
}

export function withGrid(grids: History["marks"], run: string, grid?: Grid): History["marks"] {
  const others = Object.entries(grids).filter(([name]) => name !== run);
  return Object.fromEntries(grid === undefined ? others : [...others, [run, grid]]);
}

export function withHistory(state: State, change: Partial<History>): State {
  return { ...state, history: changed(state.history, { ...state.history.now, ...change }) };
}

/** As it was left. */
export function resumed(state: State, edition: number): State {
  const { past, now } = state.history;
  const left = [...past, now].filter((one) => one.edition === edition).at(-1) ?? now;
  return { ...state, history: changed(state.history, { ...left, isKept: true }) };
}

/** A file that has been open before comes back with the sheets and marks that it gained. */
export function withOpenedHistory(state: State, file: Given): State {
  const { past, now } = state.history;
  const known = [...past, now].find((one) => one.file !== undefined && isTheSameFile(one.file, file));
  if (known !== undefined) return resumed(state, known.edition);
  const edition = state.historiesOpened + 1;
  const takenIn = homeless(state);
  const choices = Object.fromEntries(takenIn.map(({ number }) => [number, true]));
  const theirs = (grids: History["marks"]): History["marks"] =>
    Object.fromEntries(Object.entries(grids).filter(([run]) => takenIn.map(runMark).includes(run)));
  const opened = { edition, file, isKept: true, choices, marks: theirs(now.marks), drafts: theirs(now.drafts) };
  return { ...state, historiesOpened: edition, history: changed(state.history, opened) };
}
