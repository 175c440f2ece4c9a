// Changing the history that is in use, and going from one to another.

import type { Grid } from "../../generated/messages";
import { haveTheSameContents } from "../engine/jobs";
import { areOneClass, namesOf } from "./class";
import {
  asTheyWereLeft,
  type Download,
  handedOut,
  hasItsSheets,
  type History,
  holds,
  isHandedOut,
  isInTheFile,
  NO_HISTORY,
  pupilsIn,
  runMark,
} from "./downloads";
import type { State } from "./state";
import { changed, keeping } from "./undoable";
import { inNoOpenedHistory } from "./unsaved";

export type Opening = Partial<Pick<History, "file" | "sheets" | "games">>;

/** The downloads of its class that its file lacks. A history with no names yet is for the class on the screen. */
function fitFor(history: History, downloads: readonly Download[], state: State): Download[] {
  const known = pupilsIn(state.downloads, history);
  const pupils = known.length > 0 ? known : namesOf(state.class.now);
  const isTheirs = (one: Download): boolean =>
    one.pupils.length === 0 || (pupils.length > 0 && areOneClass(one.pupils, pupils));
  return downloads.filter((one) => hasItsSheets(one) && isTheirs(one) && !isInTheFile(one, history));
}

/** This class's named sheets that went to another history. Only the teacher knows which of the two was the wrong one. */
export function inAnotherHistory(state: State): Download[] {
  const { now } = state.history;
  const isElsewhere = (one: Download): boolean => one.edition !== now.edition && !(one.number in now.choices);
  const gained = handedOut(state.downloads, now).flatMap(({ sheets }) => sheets);
  const isLacking = (one: Download): boolean => one.pupils.length > 0 && !holds(gained, one.sheets);
  return fitFor(now, state.downloads, state).filter((one) => isLacking(one) && isElsewhere(one));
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
export function withOpenedHistory(state: State, { file, sheets = [], games = [] }: Opening): State {
  const editions = asTheyWereLeft(state.history);
  const known = editions.find(
    (one) => file !== undefined && one.file?.name === file.name && haveTheSameContents(one.file, file),
  );
  if (known !== undefined) return resumed(state, known.edition);
  const edition = state.historiesOpened + 1;
  const bare = { ...NO_HISTORY, edition, file, sheets, games, isKept: true };
  // To start another history is to leave this one as it is.
  const homeless = inNoOpenedHistory(state).filter((one) => file !== undefined || !isHandedOut(one, state.history.now));
  const takenIn = fitFor(bare, homeless, state);
  const theirs = (grids: "marks" | "drafts"): History["marks"] => {
    const all = editions.flatMap((one) => Object.entries(one[grids]));
    return Object.fromEntries(all.filter(([run]) => takenIn.map(runMark).includes(run)));
  };
  const choices = Object.fromEntries(takenIn.map(({ number }) => [number, true]));
  const opened = { ...bare, choices, marks: theirs("marks"), drafts: theirs("drafts") };
  return withStep({ ...state, historiesOpened: edition }, opened);
}
