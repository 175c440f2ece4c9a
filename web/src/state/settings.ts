// From what was typed to a job's settings.

import { Refusal } from "../engine/jobs";
import { isWhole } from "./link";

export function given(text: string): string | undefined {
  return text.trim() === "" ? undefined : text;
}

export function wholeNumber(setting: string, text: string, least = 1): number | undefined {
  if (text.trim() === "") return undefined;
  if (isWhole(text.trim()) && Number(text) >= least && (setting === "seed" || Number(text) < 2 ** 31))
    return Number(text);
  const fault = [{ setting }, `: give a whole number, ${least} or more, of no more than nine digits`];
  throw new Refusal([{ text: [fault], remedy: [], isWarning: true }]);
}
