// How a worksheet's puzzles go on the page.

import { catalogue } from "../engine/packed";
import type { SheetOptions } from "../engine/types";
import { card, fold, help, row } from "../ui/dom";
import { Menu, optionsOf, Tick, WholeNumber } from "../ui/fields";
import { FontField, PageFields } from "../ui/page-fields";

/** Each form of the puzzles, by the library's setting for it, with the name of its main document. */
const FORMS = [
  { setting: "", label: "A worksheet", noun: "sheet" },
  { setting: "test", label: "A test, with a mark scheme", noun: "test" },
  { setting: "booklet", label: "A booklet", noun: "booklet" },
  { setting: "impose", label: "A booklet to fold and staple", noun: "booklet" },
  { setting: "slides", label: "Slides", noun: "slides" },
] as const;

export class PageCard {
  readonly element: HTMLElement;
  readonly page = new PageFields();
  readonly versions = new WholeNumber("versions", "Different versions", { example: "1" });

  readonly form = new Menu(
    "form",
    "Make",
    FORMS.map(({ setting, label }) => [setting, label]),
  );
  private readonly hints = new Tick("hints", "Hints");
  private readonly handout = new Tick("handout", "The rules and a worked example first");
  private readonly noStars = new Tick("no_stars", "Hide the stars that show each level");
  private readonly stars = new Tick("stars", "Show the stars, which give away each pupil’s level");
  private readonly duplex = new Tick("duplex", "Start each pupil on a fresh leaf, for double-sided printing");
  private readonly fullKey = new Tick("full_key", "Explain every pupil’s answers in full");
  private readonly perPage = new Menu("per_page", "Puzzles on a page", [
    ["", "As fits best"],
    ...optionsOf(catalogue.densities),
  ]);
  readonly withoutClass = help("A booklet or slides are the same for everyone, and have no pupils’ names.");

  constructor(onFont: () => void) {
    this.form.element.dataset.setting = FORMS.map((form) => form.setting).join(" ");
    this.element = card(
      "The page",
      ...this.page.elements,
      this.hints.element,
      this.handout.element,
      this.noStars.element,
      this.stars.element,
      this.duplex.element,
      this.fullKey.element,
      fold("More choices", row(this.perPage.element, this.versions.element), new FontField(onFont).element),
    );
  }

  get noun(): string {
    return FORMS[this.form.control.selectedIndex]?.noun ?? "";
  }

  get isBook(): boolean {
    return this.noun === "booklet";
  }

  get isTest(): boolean {
    return this.form.value === "test";
  }

  /** Whether there can be a sheet for each pupil or version. */
  get isSheets(): boolean {
    return this.form.value === "" || this.isTest;
  }

  get options(): SheetOptions {
    return {
      per_page: this.perPage.element.hidden ? undefined : this.perPage.given,
      hints: this.hints.isOn,
      handout: this.handout.isOn,
      booklet: this.form.value === "booklet",
      impose: this.form.value === "impose",
      duplex: this.duplex.isOn,
      full_key: this.fullKey.isOn,
      no_stars: this.noStars.isOn,
      stars: this.stars.isOn,
      test: this.isTest,
      slides: this.form.value === "slides",
    };
  }

  /** Puts away the choices that do not apply. They keep their values for when they do. */
  arrange({ hasClass, hasLevels, areNew }: { hasClass: boolean; hasLevels: boolean; areNew: boolean }): void {
    const isOnPaper = this.form.value !== "slides";
    const isForEach = hasClass && this.isSheets;
    this.page.arrange(isOnPaper);
    this.withoutClass.hidden = !hasClass || this.isSheets;
    this.perPage.element.hidden = !isOnPaper;
    this.hints.element.hidden = !isOnPaper || this.isTest;
    this.handout.element.hidden = !this.isSheets || this.isTest;
    const wouldShowLevels = isForEach && hasLevels && areNew;
    this.noStars.element.hidden = this.isTest || wouldShowLevels;
    this.stars.element.hidden = this.isTest || !wouldShowLevels;
    this.duplex.element.hidden = !isForEach;
    this.fullKey.element.hidden = !isForEach || !areNew;
    this.versions.element.hidden = !this.isSheets || hasClass || !areNew;
  }
}
