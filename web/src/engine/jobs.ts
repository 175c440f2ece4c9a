// Jobs, and the files that they name. Their settings are the library's own, as the build wrote them down.

import catalogue from "../../generated/catalogue.json";
import type { Message } from "../../generated/messages";

export { catalogue };

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Given {
  name: string;
  contents: Bytes | string;
}

type Settings<Usual> = {
  [Name in keyof Usual]?: Usual[Name] extends boolean
    ? boolean
    : Usual[Name] extends unknown[]
      ? readonly unknown[]
      : Usual[Name] extends string | number | null
        ? string | number
        : Settings<Usual[Name]>;
};

export type Job = Settings<typeof catalogue.usual>;
export type PageSetup = Settings<typeof catalogue.usual.kit.page>;
export type SheetOptions = Settings<typeof catalogue.usual.print.sheets>;

export interface Order {
  job: Job;
  files: readonly Given[];
}

/** What was asked cannot be done. The messages say what to change. */
export class Refusal extends Error {
  constructor(readonly messages: Message[]) {
    super("refused");
  }
}

const numbers = new WeakMap<Uint8Array, number>();
let filesSeen = 0;

/** Equal for equal values. A file's bytes never change, so a number stands for them. */
export function keyOf(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (!(part instanceof Uint8Array)) return part;
    if (!numbers.has(part)) numbers.set(part, (filesSeen += 1));
    return numbers.get(part);
  });
}

export function haveTheSameContents({ contents: one }: Given, { contents: other }: Given): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return one.length === other.length && one.every((byte, place) => byte === other[place]);
}

export function gameCalled(name: string): (typeof catalogue.games)[number] {
  const game = catalogue.games.find((one) => one.name === name);
  if (game === undefined) throw new Error(`there is no game ${name}`);
  return game;
}

/** Whether it makes many files, which are saved as one zip. */
export function isAFolder({ job: { unit, puzzles, print } }: Order): boolean {
  return (unit !== undefined && unit.pupil === undefined) || (puzzles ?? print)?.sheets?.column !== undefined;
}
