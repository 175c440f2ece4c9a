// From what was typed to a job's settings.

import { Refusal } from "../engine/jobs";
import { isWhole } from "./link";

/** The library has its own limits, but must be able to count this far. */
const LARGEST = 2 ** 31;

export function given(text: string): string | undefined {
  return text.trim() === "" ? undefined : text;
}

export function wholeNumber(setting: string, text: string, least = 1): number | undefined {
  if (text.trim() === "") return undefined;
  const isTooLarge = setting !== "seed" && Number(text) > LARGEST;
  if (isWhole(text.trim()) && Number(text) >= least && !isTooLarge) return Number(text);
  const fault = isTooLarge ? ": this is far too large" : `: give a whole number, ${least} or more`;
  throw new Refusal([{ text: [[{ setting }, fault]], remedy: [], isWarning: true }]);
}
