// Puzzle sheets, tests, booklets and slides, each with its key.

import { classCard } from "../class/class-card";
import type { Engine } from "../engine/engine";
import type { Made } from "../engine/made";
import type { Order, Pupil } from "../engine/types";
import { button, card, element, fold, help, row } from "../ui/dom";
import { Copyable, opener, textFile } from "../ui/files";
import { choicesOf, restore, writeAddress } from "../ui/link";
import { Live, type Maker } from "../ui/live";
import { fontFiles } from "../ui/page-fields";
import { Viewer } from "../ui/viewer";
import { capitalised } from "../ui/words";
import { barOf, formOf, jumpsTo, type Tab } from "./tab";
import { Downloads, stemOf } from "./worksheet-downloads";
import { History } from "./worksheet-history";
import { PageCard } from "./worksheet-page";
import { PuzzlesCard } from "./worksheet-puzzles";
import { Swaps } from "./worksheet-swaps";

export class Worksheets implements Tab, Maker {
  readonly element = element("section");
  private readonly live = new Live(this.element, this);
  private readonly viewer = new Viewer(this.element, (error) => this.live.status.failed(error));
  private readonly pageCard = new PageCard(() => this.refresh());
  private readonly puzzles = new PuzzlesCard([this.pageCard.form.element, this.pageCard.withoutClass], () =>
    this.moveOn(),
  );
  private readonly history = new History(() => this.refresh());
  private readonly swaps = new Swaps(() => this.refresh());
  private readonly link = new Copyable("A link to these choices", "Copy the link");
  private readonly classPlace = element("div");
  private readonly downloads = new Downloads(this.live, (made) => this.history.noteDownload(made));
  private readonly historySaver = button("Save history", () =>
    this.live.download((made) => this.history.withSheetsOf(made)),
  );
  private readonly form = formOf(
    "Worksheet choices",
    this.puzzles.element,
    this.classPlace,
    this.pageCard.element,
    this.keepingCard(),
  );
  private hasClass = false;
  private hasLevels = false;
  private wasTest = false;

  constructor() {
    this.viewer.tools.append(this.swaps.element);
    // A test must not repeat the worksheet that went before it.
    this.pageCard.form.control.addEventListener("input", () => {
      if (this.puzzles.areNew && this.pageCard.isTest !== this.wasTest) this.puzzles.drawAgain();
    });
    this.live.follow(this.form, () => this.arrange());
    this.element.append(
      jumpsTo(this.form, "Puzzles", classCard.heading, "The page"),
      this.viewer.element,
      this.form,
      barOf(this.live.status.element, ...this.downloads.buttons, this.historySaver),
    );
  }

  enter(choices: URLSearchParams | undefined): void {
    const hasMoved = classCard.moveTo(this.classPlace);
    if (choices !== undefined) {
      restore(this.form, choices);
      this.swaps.restore(choices.getAll("swap"));
    }
    if (hasMoved || choices !== undefined) this.refresh();
    else this.writeLink();
  }

  async order(engine: Engine): Promise<Order> {
    const everyone = await classCard.pupils(engine);
    this.hasClass = everyone.length > 0;
    this.hasLevels = everyone.some((pupil) => Boolean(pupil.level));
    this.arrange();
    const pupils = this.pageCard.isSheets ? everyone : [];
    const order = this.puzzles.areNew ? this.newPuzzles(pupils) : this.wholeSet(pupils);
    this.writeLink();
    return order;
  }

  async show(made: Made): Promise<string> {
    const { documents, shares } = made.summary;
    const { noun, isBook } = this.pageCard;
    const isSeveral = shares.length > 1;
    this.viewer.onTurn = () => {
      this.swaps.element.hidden = !("puzzles" in made.order.job) || isBook || this.viewer.document !== 0;
      this.swaps.offer(isSeveral ? this.viewer.section : 0, shares[0]?.length ?? 0);
    };
    const labels = [capitalised(isSeveral ? `${noun}s` : noun), "Answers"];
    await this.viewer.show(made, labels.slice(0, documents.length));
    return this.swaps.takeNews() + this.downloads.offer(made, noun);
  }

  private newPuzzles(pupils: Pupil[]): Order {
    const drawn = { ...this.puzzles.drawn, versions: this.pageCard.versions.given };
    const { isBook, isTest } = this.pageCard;
    const draw = JSON.stringify([drawn, pupils.map((pupil) => pupil.level), isBook, isTest, this.history.edition]);
    const swap = this.swaps.forDraw(draw);
    const history = this.history.name;
    const puzzles = { ...drawn, history, swap, pupils, page: this.pageCard.page.setup, sheets: this.pageCard.options };
    return { job: { puzzles }, files: { ...fontFiles(), ...this.history.files } };
  }

  private wholeSet(pupils: Pupil[]): Order {
    const { source, files } = this.puzzles.set;
    const print = { source, pupils, page: this.pageCard.page.setup, sheets: this.pageCard.options };
    return { job: { print }, files: { ...fontFiles(), ...files } };
  }

  private keepingCard(): HTMLElement {
    const setOf = (made: Made): File => textFile(`${stemOf(made)}.yaml`, made.summary.set ?? "");
    const setOpener = opener("Open a set", (opened) => {
      this.puzzles.open(opened);
      // A set that was made for a class has its pupils in it.
      classCard.isUsed.isOn = false;
      this.refresh();
    });
    return card(
      "For next time",
      this.history.element,
      help("A saved set prints these same sheets another day."),
      row(
        button("Save this set", () => this.live.download(setOf)),
        setOpener,
      ),
      fold(
        "Share a link",
        this.link.element,
        help(
          "It never holds a name or a title. The seed is the number that picks the puzzles, so without a class or a history the link gives these same ones.",
        ),
        this.puzzles.seed.element,
      ),
    );
  }

  private moveOn(): void {
    this.history.moveOn();
    this.downloads.forget();
  }

  private arrange(): void {
    const { areNew } = this.puzzles;
    this.puzzles.arrange();
    this.pageCard.arrange({ hasClass: this.hasClass, hasLevels: this.hasLevels, areNew });
    this.history.arrange(areNew && this.pageCard.isSheets);
    this.wasTest = this.pageCard.isTest;
    this.historySaver.hidden = this.history.name === undefined;
  }

  private refresh(): void {
    this.arrange();
    this.live.refresh();
  }

  private writeLink(): void {
    const choices = choicesOf(this.form);
    // A class's swaps are numbered through sheets that the link does not have.
    const swaps = this.hasClass ? [] : this.swaps.numbers;
    for (const number of swaps) choices.append("swap", String(number));
    this.link.value = writeAddress(this.element, choices);
  }
}
