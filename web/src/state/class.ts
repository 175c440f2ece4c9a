// The class: pasted or opened, read by the library, and then corrected by hand.

import type { Message, Offered, Pupil } from "../../generated/messages";
import { type Given, keyOf } from "../engine/jobs";
import { changed, keeping, typed, type Undoable } from "./undoable";

export type Finder = Pick<Offered, "columns" | "rows" | "sheet">;

export interface Row extends Pupil {
  isAway: boolean;
}

export interface Class {
  pasted: string;
  file?: Given;
  finder: Finder;
  /** There are none while the pasted text is still to be read. */
  rows: readonly Row[] | undefined;
  notes: readonly Message[];
  isCorrected: boolean;
  isUsed: boolean;
}

export interface Found {
  pupils: Pupil[];
  notes: Message[];
}

export type ClassAction =
  | { type: "paste"; text: string; finder: Finder }
  | { type: "pasteRead"; text: string; finder: Finder; found: Found }
  | { type: "classOpened"; file: Given; finder: Finder; found: Found }
  | { type: "correct"; index: number; change: Partial<Row> }
  | { type: "addPupil" }
  | { type: "clearClass" }
  | { type: "useClass"; isUsed: boolean };

export const NO_CLASS: Class = {
  pasted: "",
  finder: { columns: "", rows: "", sheet: "" },
  rows: [],
  notes: [],
  isCorrected: false,
  isUsed: true,
};

const NEWCOMER: Row = { name: "", level: null, language: null, large_print: null, text: null, isAway: false };

function asRead({ pupils, notes }: Found): Pick<Class, "rows" | "notes"> {
  return { rows: pupils.map((pupil) => ({ ...pupil, isAway: false })), notes };
}

/** Another class that was typed or corrected is not lost because Undo was the way back from it. */
export function nextClass(before: Undoable<Class>, action: ClassAction): Undoable<Class> {
  const sourceOf = ({ file, pasted }: Class): string => keyOf([file, pasted]);
  const isWorkOnAnother = (one: Class): boolean =>
    (one.isCorrected || one.pasted !== "") && sourceOf(one) !== sourceOf(before.now);
  return keeping(before, changedBy(before, action), before.future.slice(-1).filter(isWorkOnAnother));
}

function changedBy(before: Undoable<Class>, action: ClassAction): Undoable<Class> {
  const { now } = before;
  const corrected = (rows: readonly Row[]): Class => ({ ...now, rows, notes: [], isCorrected: true });
  switch (action.type) {
    case "paste": {
      const rows = action.text.trim() === "" ? [] : undefined;
      const pasted = { ...NO_CLASS, pasted: action.text, finder: action.finder, rows };
      return typed(before, pasted, { field: "pasted", was: now.pasted, is: action.text });
    }
    case "pasteRead": {
      const isAwaited =
        now.rows === undefined && keyOf([now.pasted, now.finder]) === keyOf([action.text, action.finder]);
      return isAwaited ? { ...before, now: { ...now, ...asRead(action.found) } } : before;
    }
    case "classOpened":
      return changed(before, { ...NO_CLASS, file: action.file, finder: action.finder, ...asRead(action.found) });
    case "correct": {
      const row = now.rows?.[action.index];
      if (now.rows === undefined || row === undefined) return before;
      const mended = { ...row, ...action.change };
      const rows = now.rows.map((other) => (other === row ? mended : other));
      return typed(before, corrected(rows), { field: String(action.index), was: row.name, is: mended.name });
    }
    case "addPupil":
      return now.rows === undefined ? before : changed(before, corrected([...now.rows, { ...NEWCOMER }]));
    case "clearClass":
      return changed(before, NO_CLASS);
    case "useClass":
      return changed(before, { ...now, isUsed: action.isUsed });
  }
}

/** A row without a name is still to be filled in, or has been rubbed out. */
export function namedRows({ rows = [] }: Class): Row[] {
  return rows.filter(({ name }) => name.trim() !== "");
}

export function asPupil({ name, level, language, large_print, text }: Row): Pupil {
  return { name: name.trim(), level, language, large_print, text };
}

export function namesOf(one: Class): string[] {
  return namedRows(one).map((row) => asPupil(row).name);
}

/** Half of the names are enough, since names are corrected and pupils come and go. No names at all fit any class. */
export function areOneClass(one: readonly string[], other: readonly string[]): boolean {
  const folded = (names: readonly string[]): Set<string> => new Set(names.map((name) => name.toLowerCase()));
  const [these, those] = [folded(one), folded(other)];
  const shared = [...these].filter((name) => those.has(name));
  return 2 * shared.length >= Math.min(these.size, those.size);
}

/** The same for two classes only if their saved files would be. */
export function classMark(saved: Class): string {
  return keyOf(namedRows(saved).map(asPupil));
}
