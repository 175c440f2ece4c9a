// Which puzzles a worksheet has: new ones, a built-in set, or a saved one.

import { catalogue } from "../engine/packed";
import type { Files, PuzzlesJob } from "../engine/types";
import { button, card, fold, help, row, stack, tellTheForm } from "../ui/dom";
import { Chips, Menu, type Option, optionsOf, WholeNumber } from "../ui/fields";
import type { Opened } from "../ui/files";
import { ABOUT_THE_GAMES, gameField } from "../ui/page-fields";

const NEW = "";
/** Stands for an opened file in the menu, since a link must not hold the file's name. */
const OPENED = "opened";
const LARGEST_FRESH_SEED = 99_999;

const SOURCES: Option[] = [
  [NEW, "None: make new puzzles"],
  ...catalogue.sets.map((set): Option => [set.name, set.title ?? set.name]),
];

type Drawn = Pick<PuzzlesJob, "game" | "seed" | "kind" | "idea" | "count" | "level">;

function freshSeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_FRESH_SEED);
}

export class PuzzlesCard {
  readonly element: HTMLElement;
  readonly seed = new WholeNumber("seed", "Seed", {
    least: 0,
    most: Number.MAX_SAFE_INTEGER,
    first: String(freshSeed()),
  });

  private opened: Opened | undefined;
  private readonly source = new Menu("set", "Or a ready-made set", SOURCES);
  private readonly about = help();
  private readonly game = gameField();
  private readonly level = new Menu("level", "Level", [["", "Easy to hard"], ...optionsOf(catalogue.levels)]);
  private readonly count = new WholeNumber("count", "Puzzles on a sheet", { first: "6" });
  private readonly kinds = new Chips(
    "kind",
    "Kinds",
    optionsOf([...new Set(catalogue.games.flatMap((game) => game.kinds))]),
  );
  private readonly ideas = new Chips("idea", "Ideas", [
    ...new Map(catalogue.games.flatMap((game) => game.ideas).map(({ name, title }) => [name, title])),
  ]);
  private readonly glossary = help(
    "Suran: make three in a line. Oodan: let a boxed-in player move. Irmaan: a piece that captures by going back and forth. " +
      "Take: win a piece. Hold: lose none. Remove: choose the first piece to come off a full board.",
  );
  private readonly forNewOnes = stack(
    this.game.element,
    help(ABOUT_THE_GAMES),
    row(this.level.element, this.count.element),
    fold(
      "Choose kinds or ideas",
      help("Choose those that you have taught. With none chosen, you get a mix."),
      this.kinds.element,
      this.glossary,
      this.ideas.element,
    ),
    row(button("New puzzles", () => this.drawAgain())),
  );

  /** `form` chooses what is made of the puzzles. */
  constructor(
    form: readonly HTMLElement[],
    private readonly onNewDraw: () => void,
  ) {
    this.element = card("Puzzles", ...form, this.forNewOnes, this.source.element, this.about);
  }

  get areNew(): boolean {
    return this.source.value === NEW;
  }

  get drawn(): Drawn {
    return {
      game: this.game.value,
      seed: this.seed.given,
      kind: this.kinds.values,
      idea: this.ideas.values,
      count: this.count.given,
      level: this.level.given,
    };
  }

  /** The set to print, when the puzzles are not new. */
  get set(): { source: string; files: Files } {
    if (this.source.value !== OPENED || this.opened === undefined) return { source: this.source.value, files: {} };
    return { source: this.opened.name, files: { [this.opened.name]: this.opened.bytes } };
  }

  open(opened: Opened): void {
    this.opened = opened;
    this.source.offer([...SOURCES, [OPENED, opened.name]]);
    this.source.value = OPENED;
  }

  arrange(): void {
    const game = catalogue.games.find(({ name }) => name === this.game.value);
    this.kinds.offer(game?.kinds ?? []);
    this.ideas.offer(game?.ideas.map((idea) => idea.name) ?? []);
    this.glossary.hidden = game?.kinds.includes("irmaan") !== true;
    this.forNewOnes.hidden = !this.areNew;
    this.seed.element.hidden = !this.areNew;
    this.about.textContent = catalogue.sets.find((set) => set.name === this.source.value)?.description ?? "";
  }

  drawAgain(): void {
    this.onNewDraw();
    this.seed.given = freshSeed();
    tellTheForm(this.element);
  }
}
