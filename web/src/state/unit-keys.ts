// A unit's files can be saved one at a time, so its keys are checked against the sheets that were saved before.

import type { DealtSheet, Pupil } from "../../generated/messages";
import type { Order } from "../engine/jobs";
import { type Download, holds } from "./downloads";

const KEYS_TO_EVERY_WEEK = ["teacher", "solutions"];

/** Both are the names of a unit's documents. */
function isAnsweredBy(name: string, key: string): boolean {
  if (name.endsWith("-answers")) return false;
  const [, week] = /^(week-\d+)-sheets/.exec(name) ?? [];
  const keyOfItsOwn = `${name.startsWith("test") ? "test" : (week ?? name)}-answers`;
  const isOfPuzzles = week !== undefined || name.startsWith("test");
  const [, pupil] = /^pupil(-.*)-answers$/.exec(key) ?? [];
  const isAlsoInIt = pupil === undefined ? KEYS_TO_EVERY_WEEK.includes(key) : name.endsWith(pupil);
  return key === keyOfItsOwn || (isOfPuzzles && isAlsoInIt);
}

/** A pupil's puzzles follow from the unit and their level alone. */
function dealtIn({ job: { unit } }: Order): DealtSheet[] {
  const source = String(unit?.source);
  const pupils = (unit?.pupils ?? []) as readonly Pupil[];
  if (pupils.length === 0) return [{ pupil: null, code: source }];
  return pupils.map(({ name, level }) => ({ pupil: name, code: `${source} ${level ?? ""}` }));
}

/** The name of a saved file that this document of a unit seems to answer, and does not. */
export function sheetsThatDoNotFit(order: Order, document: string, downloads: readonly Download[]): string | undefined {
  if (order.job.unit === undefined) return undefined;
  const units = downloads.filter((one) => one.order.job.unit !== undefined);
  const savedAs = (name: string): DealtSheet[] =>
    units.filter(({ names }) => names.includes(name)).flatMap((one) => dealtIn(one.order));
  const answered = units.flatMap(({ names }) => names).filter((name) => isAnsweredBy(name, document));
  return answered.find((name) => !holds(savedAs(name), dealtIn(order)));
}
