// Whether a key fits the sheets that were saved, and whether those sheets have a key.

import type { DealtSheet, Pupil } from "../../generated/messages";
import type { Order } from "../engine/jobs";
import { type Download, holds, type Printing } from "./downloads";

const KEYS_TO_EVERY_WEEK = ["teacher", "solutions"];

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

/** A unit's documents can be saved one at a time, so they are known by their names. This is empty if it needs no key. */
function keyNameFor(name: string): string {
  const [, stem] = /^(week-\d+(?=-sheets)|test|pupil-.*)/.exec(name) ?? [];
  return stem === undefined || name.endsWith("-answers") ? "" : `${stem}-answers`;
}

function isAnsweredBy(name: string, key: string): boolean {
  const itsOwn = keyNameFor(name);
  const [, pupil] = /^pupil(-.*)-answers$/.exec(key) ?? [];
  const isAlsoInIt = pupil === undefined ? KEYS_TO_EVERY_WEEK.includes(key) : name.endsWith(pupil);
  return itsOwn !== "" && (key === itsOwn || isAlsoInIt);
}

/** A pupil's puzzles follow from the unit and their level alone. */
function dealtIn({ job: { unit } }: Order): DealtSheet[] {
  const source = String(unit?.source);
  const pupils = (unit?.pupils ?? []) as readonly Pupil[];
  if (pupils.length === 0) return [{ pupil: null, code: source }];
  return pupils.map(({ name, level }) => ({ pupil: name, code: `${source} ${level ?? ""}` }));
}

/** Whether all that this order deals has been saved in some unit's documents of that sort. */
function isSavedIn(order: Order, isOfTheSort: (name: string) => boolean, all: readonly Download[]): boolean {
  const units = all.filter((one) => one.order.job.unit !== undefined && one.names.some(isOfTheSort));
  return holds(
    units.flatMap((one) => dealtIn(one.order)),
    dealtIn(order),
  );
}

/** One pupil's pages and the class's have keys of other names, but can hold the same pupil. */
function savedAtAnotherLevel(order: Order, all: readonly Download[]): string | undefined {
  const isForOne = ({ job }: Order): boolean => job.unit?.pupil !== undefined;
  const isDealtOtherwise = (then: DealtSheet): boolean =>
    dealtIn(order).some(({ pupil, code }) => pupil === then.pupil && code !== then.code);
  const others = all.filter((one) => one.order.job.unit !== undefined && isForOne(one.order) !== isForOne(order));
  const changed = others.filter((one) => dealtIn(one.order).some(isDealtOtherwise));
  return changed.flatMap(({ names }) => names).find((name) => keyNameFor(name) !== "");
}

/** The name of a saved file that this document of a unit seems to answer, and does not. */
export function sheetsThatDoNotFit(order: Order, document: string, all: readonly Download[]): string | undefined {
  const isAKey = document.endsWith("-answers") || KEYS_TO_EVERY_WEEK.includes(document);
  if (order.job.unit === undefined || !isAKey) return undefined;
  const saved = all.flatMap((one) => (one.order.job.unit === undefined ? [] : one.names));
  const itsOwn = saved.filter((name) => isAnsweredBy(name, document));
  if (itsOwn.length === 0) return savedAtAnotherLevel(order, all);
  return itsOwn.find((name) => !isSavedIn(order, (other) => other === name, all));
}

export function lacksItsKey({ order, nouns, sheets, names }: Download, all: readonly Download[]): boolean {
  if (order.job.unit === undefined) return nouns.length > 1 && !areSaved(sheets, 1, all);
  return names.some((name) => keyNameFor(name) !== "" && !isSavedIn(order, (key) => isAnsweredBy(name, key), all));
}
