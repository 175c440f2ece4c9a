// What the forms choose. Each choice has the name of the library's setting, and an empty one is left to the library.

import { catalogue } from "../engine/jobs";

export const TABS = ["worksheets", "lessons", "kits", "figures", "play"] as const;
export type Tab = (typeof TABS)[number];

/** Stands for an opened file among the ready-made sets, since a link must not hold a file's name. */
export const OPENED = "opened";

/** Where Letter is the usual paper, by the Unicode Consortium's locale data. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

const { puzzles, kit } = catalogue.usual;

export const USUAL = {
  game: puzzles.game,
  form: "",
  ready_made: "",
  level: "",
  count: String(catalogue.usualCount),
  seed: "",
  /** A test has a seed of its own, so that it does not repeat the worksheet. */
  test_seed: "",
  kind: [] as string[],
  idea: [] as string[],
  allow_copies: false,
  by_level: false,
  /** The name of the only pupil to print for. */
  pupil: "",
  versions: "",
  title: "",
  paper: puzzles.page.paper,
  language: puzzles.page.language,
  large_print: false,
  text: false,
  hints: false,
  handout: false,
  no_stars: false,
  stars: false,
  duplex: false,
  save_paper: false,
  full_key: false,
  per_page: "",
  what: "lesson",
  lesson: "",
  theme: catalogue.paperThemes[0] ?? "",
  copies: "1",
  shape: kit.shape,
  piece: "",
  board_size: "",
  board_only: false,
  no_labels: false,
  tactile: false,
};

export type Choices = typeof USUAL;

const names = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);

/** What each menu can hold. Any other text in a link must be a whole number. */
export const OFFERED = {
  game: names(catalogue.games),
  form: ["", "test", "booklet", "impose", "slides", "markdown", "latex"],
  ready_made: ["", ...names(catalogue.sets)],
  level: ["", ...catalogue.levels],
  kind: catalogue.games.flatMap((game) => game.kinds),
  idea: catalogue.games.flatMap((game) => names(game.ideas)),
  paper: catalogue.papers,
  language: catalogue.languages,
  per_page: ["", ...catalogue.densities],
  what: ["lesson", "slides", "unit"],
  lesson: catalogue.games.flatMap((game) => names(game.lessons)),
  theme: catalogue.paperThemes,
  shape: catalogue.shapes,
  piece: ["", ...catalogue.pieces.map(({ size }) => size)],
} satisfies Partial<Record<keyof Choices, string[]>>;

export function paperFor(locale: string): string {
  return locale.split("-").some((part) => LETTER_REGIONS.includes(part)) ? "letter" : USUAL.paper;
}

export function seedsFrom(seed: number): Pick<Choices, "seed" | "test_seed"> {
  return { seed: String(seed), test_seed: String(seed + 1) };
}

export function seedName({ form }: Choices): "seed" | "test_seed" {
  return form === "test" ? "test_seed" : "seed";
}
