// Whether a key fits the sheets that were saved, and whether those sheets have a key.

import type { DealtSheet, Made, WeeksSheet } from "../../generated/messages";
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

/** A booklet sorts its puzzles into chapters, so no worksheet's key has its numbers. */
export function numberedLike(printing: Printing, all: readonly Download[]): Download[] {
  const isABooklet = ({ order: { job } }: Printing): boolean => {
    const { booklet, impose } = (job.puzzles ?? job.print)?.sheets ?? {};
    return booklet === true || impose === true;
  };
  return all.filter((one) => isABooklet(one) === isABooklet(printing));
}

/** Whether a key answers some of these piles whole, and nothing else. So it leaves out no pupil who is away now. */
function answersWholePiles(key: readonly DealtSheet[], piles: readonly (readonly DealtSheet[])[]): boolean {
  return holds(piles.filter((pile) => holds(key, pile)).flat(), key);
}

/** A choice that was changed since the sheets were saved must not bring a key to other puzzles or other pupils. */
export function mustWaitForItsSheets(
  printing: Printing,
  sheets: readonly DealtSheet[],
  all: readonly Download[],
): boolean {
  // Someone who opens an old set for its lost key has no other sheets to mistake it for.
  if (printing.draw === undefined && !hasAnySheets(all)) return false;
  const piles = numberedLike(printing, all)
    .filter(({ taken }) => taken.includes(0))
    .map((one) => one.sheets);
  return !answersWholePiles(sheets, piles);
}

/** Each pupil's, from the last of these piles that has their name. */
function latestOf(piles: readonly (readonly DealtSheet[])[]): DealtSheet[] {
  const isReplaced = ({ pupil }: DealtSheet, place: number): boolean =>
    piles.slice(place + 1).some((later) => later.some((sheet) => sheet.pupil === pupil));
  return piles.flatMap((pile, place) => pile.filter((sheet) => !isReplaced(sheet, place)));
}

/** A unit's documents can be saved one at a time. This finds a saved sheet that a key seems to answer, and does not. */
export function sheetThatDoesNotFit(answered: readonly WeeksSheet[], all: readonly Download[]): WeeksSheet | undefined {
  for (const week of new Set(answered.map((sheet) => sheet.week))) {
    const isOfTheWeek = (sheet: WeeksSheet): boolean => sheet.week === week;
    const key = answered.filter(isOfTheWeek);
    const piles = all.map((one) => one.unitSheets.filter(isOfTheWeek));
    if (!holds(key, latestOf(piles)) && !answersWholePiles(key, piles)) return piles.flat()[0];
  }
  return undefined;
}

/** Sheets that were printed another day cannot be checked against their key here. */
export function isAheadOfItsSheets({ document, sheets, unitAnswers }: Made, all: readonly Download[]): boolean {
  const unitSheets = all.flatMap((one) => one.unitSheets);
  return (document === 1 && !areSaved(sheets, 0, all)) || !holds(unitSheets, unitAnswers);
}

export function lacksItsKey({ order, nouns, sheets, unitSheets }: Download, all: readonly Download[]): boolean {
  if (order.job.unit === undefined) return nouns.length > 1 && !areSaved(sheets, 1, all);
  const answered = all.flatMap((one) => one.unitAnswers);
  return !holds(answered, unitSheets);
}
