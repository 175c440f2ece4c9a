// A game in progress. Its opponent is part of it, so the computer never sits down at a game between friends.

import type { Table as TableToAsk } from "../../generated/messages";
import { catalogue } from "../engine/jobs";

export interface Table {
  record: string;
  /** The computer's strength, or nothing for a friend. */
  opponent: string;
  side: string;
  seed: number;
  /** Whether a person has added to the record. */
  isPlayed: boolean;
}

/** What is being looked at or chosen. Any change to the game ends it. */
export interface Glance {
  /** How many moves the board is shown after, if not all. */
  after?: number;
  /** Whether the move after those is shown as a turning point. */
  isATurn?: boolean;
  taps: readonly string[];
  wantsHint?: boolean;
  wantsReview?: boolean;
}

export function newTable(seed: number): Table {
  return { record: "", opponent: catalogue.strengths[0] ?? "", side: catalogue.sides[0] ?? "", seed, isPlayed: false };
}

export function toAsk(game: string, { record, opponent, side, seed }: Table): TableToAsk {
  const other = catalogue.sides.find((one) => one !== side) ?? "";
  return { game, record, computer: opponent === "" ? null : { side: other, strength: opponent, seed } };
}
