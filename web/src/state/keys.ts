// Whether a key fits the sheets that were saved, and whether those sheets have a key.

import type { DealtSheet, WeeksSheet } from "../../generated/messages";
import { type Download, holds, type Printing } from "./downloads";

/** Whether that file, the sheets or the answers, has been saved for each of these sheets. */
export function areSaved(sheets: readonly DealtSheet[], document: number, downloads: readonly Download[]): boolean {
  const saved = downloads.filter(({ taken }) => taken.includes(document)).flatMap((one) => one.sheets);
  return holds(saved, sheets);
}

/** A set that mixes the games counts too, though no history can hold it. */
export function hasAnySheets(all: readonly Download[]): boolean {
  return all.some(({ sheets, taken }) => sheets.length > 0 && taken.includes(0));
}

/** A choice that was changed since the sheets were saved must not bring a key to other puzzles or other pupils. */
export function mustWaitForItsSheets(
  { draw }: Printing,
  sheets: readonly DealtSheet[],
  all: readonly Download[],
): boolean {
  // Someone who opens an old set for its lost key has no other sheets to mistake it for.
  return (draw !== undefined || hasAnySheets(all)) && !areSaved(sheets, 0, all);
}

/**
 * A unit's documents can be saved one at a time. This finds a saved sheet that a key seems to answer, and does not.
 * A key fits a week's sheets if it answers them all, or if they include all that it answers.
 */
export function sheetThatDoesNotFit(answered: readonly WeeksSheet[], all: readonly Download[]): WeeksSheet | undefined {
  const handedOut = all.flatMap((one) => one.unitSheets);
  for (const week of new Set(answered.map((sheet) => sheet.week))) {
    const key = answered.filter((sheet) => sheet.week === week);
    const saved = handedOut.filter((sheet) => sheet.week === week);
    if (!holds(key, saved) && !holds(saved, key)) return saved[0];
  }
  return undefined;
}

export function lacksItsKey({ order, nouns, sheets, unitSheets }: Download, all: readonly Download[]): boolean {
  if (order.job.unit === undefined) return nouns.length > 1 && !areSaved(sheets, 1, all);
  const answered = all.flatMap((one) => one.unitAnswers);
  return !holds(answered, unitSheets);
}
