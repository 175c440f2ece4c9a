// A tab's choices, as the part of an address after `#`. A browser sends that part to no server.

import { type Choices, OFFERED, seedName, USUAL } from "./choices";

/** The title is typed, and may hold a name. A pupil is one of a class that a link does not have. */
const UNLINKED: (keyof Choices)[] = ["title", "pupil", "test_seed"];
const LINKED = (Object.keys(USUAL) as (keyof Choices)[]).filter((name) => !UNLINKED.includes(name));

export function isWhole(text: string): boolean {
  return /^\d{1,15}$/.test(text);
}

function fits(name: keyof Choices, value: string): boolean {
  const menus: Partial<Record<string, string[]>> = OFFERED;
  return menus[name]?.includes(value) ?? isWhole(value);
}

export function queryOf(choices: Choices, swaps: readonly number[]): string {
  const query = new URLSearchParams();
  for (const name of LINKED) {
    const value = choices[name === "seed" ? seedName(choices) : name];
    // Another browser may start with another paper.
    if (value === USUAL[name] && name !== "paper") continue;
    if (typeof value === "boolean") query.append(name, "yes");
    else for (const one of [value].flat()) if (fits(name, one)) query.append(name, one);
  }
  for (const number of swaps) query.append("swap", String(number));
  return query.toString();
}

/** A choice that the link leaves out, or that is not on offer, goes to its default. */
export function linked(before: Choices, text: string): { choices: Choices; swaps: number[] } {
  const query = new URLSearchParams(text);
  const { title, pupil, paper, seed, test_seed } = before;
  const choices: Choices = { ...USUAL, title, pupil, paper, seed, test_seed };
  // The form comes before the seed, and says which seed that is.
  for (const name of LINKED) {
    const values = query.getAll(name).filter((value) => fits(name, value));
    const place = name === "seed" ? seedName(choices) : name;
    if (typeof USUAL[name] === "boolean") Object.assign(choices, { [place]: query.has(name) });
    else if (values.length > 0) Object.assign(choices, { [place]: Array.isArray(USUAL[name]) ? values : values[0] });
  }
  const swaps = query.getAll("swap").filter(isWhole).map(Number);
  return { choices, swaps: swaps.filter((number) => number > 0) };
}

const OF_THE_LOOK = [
  "paper",
  "language",
  "large_print",
  "per_page",
  "hints",
  "handout",
  "no_stars",
  "stars",
  "duplex",
  "full_key",
] as const;

/** The choices with which a saved set prints as it did. */
export function lookOf(printedWith: Partial<Record<string, string>>): Partial<Choices> {
  const form = OFFERED.form.find((name) => name in printedWith) ?? "";
  const { choices } = linked(USUAL, new URLSearchParams(printedWith as Record<string, string>).toString());
  return { ...Object.fromEntries(OF_THE_LOOK.map((name) => [name, choices[name]])), form, title: "", pupil: "" };
}
