// What has been downloaded, and the history that those downloads make. A download never changes, and is never dropped.

import { type Given, keyOf, type Order } from "../engine/jobs";
import type { Tab } from "./choices";

/** An order, with what is needed to list it and to tell it from others. */
export interface Printing {
  tab: Tab;
  order: Order;
  /** What each of its files holds, such as "sheets" and "answers". */
  nouns: readonly string[];
  title: string;
  /** For new puzzles: all that decides them, and the histories that they keep clear of. */
  draw?: { key: string; avoided: readonly Given[] };
  /** The history that was open. */
  edition: number;
}

export interface Download extends Printing {
  number: number;
  /** The same for two downloads only if each pupil has the same puzzles. */
  deal: string | null;
  /** Its sheets, as a history of one run. */
  run: string | null;
  /** Which of its files have been saved. */
  taken: readonly number[];
}

export interface History {
  /** Each opened file begins another, which has only the downloads made while it is open. */
  edition: number;
  file?: Given;
  isKept: boolean;
  /** The numbers of the downloads that were not handed out. */
  drafts: readonly number[];
}

export const NO_HISTORY: History = { edition: 0, isKept: false, drafts: [] };

export function withDownload(
  before: readonly Download[],
  printing: Printing,
  { deal, run, document }: Pick<Download, "deal" | "run"> & { document: number },
): Download[] {
  const key = keyOf(printing.order);
  const same = before.find(({ edition, order }) => edition === printing.edition && keyOf(order) === key);
  if (same === undefined) return [...before, { ...printing, number: before.length + 1, deal, run, taken: [document] }];
  return before.map((one) => (one === same ? { ...one, taken: [...new Set([...one.taken, document])] } : one));
}

/** The same sheets on another paper, or under another title, are one run. */
export function handedOut(downloads: readonly Download[], { edition, drafts }: History): Download[] {
  const counted = downloads.filter(
    (one) => one.run !== null && one.edition === edition && !drafts.includes(one.number),
  );
  return counted.filter((one) => !counted.some((later) => later.number > one.number && later.deal === one.deal));
}

/** No file that a user opens has a folder in its name. */
export function runsOf(downloads: readonly Download[], history: History): Given[] {
  return handedOut(downloads, history).map(({ number, run }) => ({ name: `downloads/${number}`, contents: run ?? "" }));
}

export function historyMark(downloads: readonly Download[], history: History): string {
  return keyOf([history.edition, handedOut(downloads, history).map(({ number }) => number)]);
}

/** Sheets were saved, and their answers were not. */
export function lacksItsKey(download: Download, all: readonly Download[]): boolean {
  const hasKey = ({ deal, taken }: Download): boolean => deal === download.deal && taken.includes(1);
  return download.deal !== null && download.nouns.length > 1 && !all.some(hasKey);
}
