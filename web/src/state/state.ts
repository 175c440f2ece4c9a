// All that the page knows, as one value, and the one function that changes it.

import type { DealtSheet, Grid } from "../../generated/messages";
import type { Given } from "../engine/jobs";
import { type Choices, OFFERED, OPENED, paperFor, seedName, seedsFrom, type Tab, TABS, USUAL } from "./choices";
import { type Class, type ClassAction, classMark, nextClass, NO_CLASS } from "./class";
import {
  type Download,
  type Draw,
  type History,
  isListed,
  NO_HISTORY,
  type Printing,
  type SavedFile,
  withDownload,
} from "./downloads";
import { type Figure, NO_FIGURE } from "./figure";
import { type Opening, resumed, withGrid, withHistory, withOpenedHistory } from "./histories";
import { linked } from "./link";
import { type ClassDraw, classDrawOf, drawKey, drawOf, isForItsClass, leavesOutASwap } from "./orders";
import { type Glance, newTable, type Table } from "./table";
import { begun, changed, redone, typed, type Undoable, undone } from "./undoable";
import { swapsMark } from "./unsaved";

/** An opened set of puzzles or, if it has a game, a record whose missed chances are the puzzles. */
export interface Source {
  file: Given;
  game?: string;
  sheets: number;
  names: readonly string[];
  hasLevels: boolean;
}

export type Direction = "before" | "after";

export interface State {
  tab: Tab;
  choices: Record<Tab, Choices>;
  /** The page that each tab's preview is open at. */
  places: Partial<Record<Tab, { document: number; page: number }>>;
  /** For each draw of puzzles, those that were swapped, counted on through all its sheets. */
  swaps: Partial<Record<string, readonly number[]>>;
  /** The draws that have been swapped in or saved as a set, which a later download must not change. */
  settled: readonly Draw[];
  /** Those that were swapped in, until "New puzzles" or a download of others of their sort puts them aside. */
  swappedIn: readonly ClassDraw[];
  /** The choices that "New puzzles" or a link has replaced, and those gone back from, by the seed that took over. */
  replaced: Record<"seed" | "test_seed", Record<Direction, readonly Partial<Choices>[]>>;
  /** The sheets of the sets that have been saved. */
  inSavedSets: readonly DealtSheet[];
  /** The last seed that was typed, whose next digit replaces no puzzles worth going back to. */
  typedSeed?: string;
  source: Source | undefined;
  /** An opened set has a look of its own. This is whichever is not in use: the set's, or that of all other puzzles. */
  otherLook: Partial<Choices>;
  fonts: readonly Given[];
  class: Undoable<Class>;
  downloads: readonly Download[];
  history: Undoable<History>;
  historiesOpened: number;
  figure: Undoable<Figure>;
  /** What pointing at the figure sets, and the first end of an arrow or an outline. */
  pointer: { tool: string; begun?: string };
  tables: Partial<Record<string, Undoable<Table>>>;
  glance: Glance;
  /** A mark for each class, history, figure, game and list of swaps that is safe in a file. */
  saved: readonly string[];
}

export type Undoing = "class" | "history" | "figure" | "game";

export type Action =
  | ClassAction
  | { type: "follow"; address: string; isTheFirst: boolean }
  | { type: "choose"; change: Partial<Choices> }
  | { type: "turnTo"; document: number; page: number }
  | { type: "newPuzzles"; seed: number }
  | { type: "typeSeed"; text: string }
  | { type: "otherPuzzles"; direction: Direction }
  | { type: "swaps"; numbers: readonly number[] }
  | { type: "setSaved"; printing: Printing; sheets: readonly DealtSheet[] }
  | { type: "sourceOpened"; source: Source; look: Partial<Choices> }
  | { type: "fonts"; fonts: readonly Given[] }
  | { type: "downloaded"; printing: Printing; document: number; file: SavedFile }
  | ({ type: "historyOpened" } & Opening)
  | { type: "historyResumed"; edition: number }
  | { type: "changeHistory"; change: Partial<Pick<History, "isKept" | "choices" | "joined">> }
  | { type: "typeMarks"; run: string; draft: Grid | undefined }
  | { type: "marksEntered"; from: History; run: string; grid: Grid }
  | { type: "changeFigure"; change: Partial<Figure>; typing?: { field: string; was: string; is: string } }
  | { type: "point"; pointer: State["pointer"] }
  | { type: "changeTable"; change: Partial<Table> }
  | { type: "recordOpened"; game: string; record: string }
  | { type: "moved"; game: string; from: Table; record: string; isReply: boolean }
  | { type: "glance"; glance: Partial<Glance> }
  | { type: "saved"; marks: readonly string[] }
  | { type: "undo" | "redo"; of: Undoing };

export function firstState(seed: number, locale: string): State {
  const usual = { ...USUAL, paper: paperFor(locale) };
  return {
    tab: "worksheets",
    choices: { worksheets: { ...usual, ...seedsFrom(seed) }, lessons: usual, kits: usual, figures: usual, play: usual },
    places: {},
    swaps: {},
    settled: [],
    swappedIn: [],
    replaced: { seed: { before: [], after: [] }, test_seed: { before: [], after: [] } },
    inSavedSets: [],
    source: undefined,
    otherLook: {},
    fonts: [],
    class: begun(NO_CLASS),
    downloads: [],
    history: begun(NO_HISTORY),
    historiesOpened: 0,
    figure: begun(NO_FIGURE),
    pointer: { tool: "black" },
    tables: Object.fromEntries(OFFERED.game.map((game) => [game, begun(newTable(seed))])),
    glance: { taps: [] },
    saved: [],
  };
}

export function tableOf(state: State): Undoable<Table> {
  return state.tables[state.choices.play.game] ?? begun(newTable(0));
}

function withTable(state: State, table: Undoable<Table>): State {
  return { ...state, tables: { ...state.tables, [state.choices.play.game]: table }, glance: { taps: [] } };
}

/** What a change would replace. */
function replacedBy(change: Partial<Choices>, now: Choices): Partial<Choices> {
  return Object.fromEntries(Object.entries(now).filter(([name]) => name in change));
}

/** There is one printer, so the paper is chosen for every tab. */
function choose(state: State, tab: Tab, asked: Partial<Choices>): State {
  const now = state.choices[tab];
  const changesLook = ({ ...now, ...asked }.ready_made === OPENED) !== (now.ready_made === OPENED);
  const change = changesLook ? { ...state.otherLook, ...asked } : asked;
  const otherLook = changesLook ? replacedBy(state.otherLook, now) : state.otherLook;
  const choices = { ...state.choices, [tab]: { ...now, ...change } };
  for (const other of TABS) choices[other] = { ...choices[other], paper: choices[tab].paper };
  const isAnotherSort = ["form", "what", "lesson"].some((name) => name in change);
  const places = isAnotherSort ? { ...state.places, [tab]: undefined } : state.places;
  return { ...state, choices, otherLook, places, glance: tab === "play" ? { taps: [] } : state.glance };
}

/** So that "The puzzles before" can bring them back. */
function remembering(state: State, choices: Partial<Choices>): State {
  const name = seedName(state.choices.worksheets);
  const { before, after } = state.replaced[name];
  return { ...state, replaced: { ...state.replaced, [name]: { before: [...before, ...after, choices], after: [] } } };
}

/** The puzzles that are left can be had again by going the other way. */
function withOtherPuzzles(state: State, direction: Direction): State {
  const now = state.choices.worksheets;
  const known = state.replaced[seedName(now)];
  const change = known[direction].at(-1);
  if (change === undefined) return state;
  const left = replacedBy(change, now);
  const back = direction === "before" ? "after" : "before";
  const steps = { [direction]: known[direction].slice(0, -1), [back]: [...known[back], left] };
  const there = choose({ ...state, replaced: { ...state.replaced, [seedName(now)]: steps } }, "worksheets", change);
  return { ...there, swappedIn: [...state.swappedIn, classDrawOf(there)] };
}

function follow(state: State, address: string, isTheFirst: boolean): State {
  const [name, query] = address.replace(/^#/, "").split("?");
  const tab = TABS.find((one) => one === name) ?? "worksheets";
  if (query === undefined || query === "") return { ...state, tab };
  const { choices, swaps } = linked(state.choices[tab], query);
  const followed = choose({ ...state, tab }, tab, choices);
  const replacesPuzzles = !isTheFirst && drawKey(followed) !== drawKey(state);
  const chosen = replacesPuzzles ? remembering(followed, state.choices.worksheets) : followed;
  return swaps.length === 0 ? chosen : { ...chosen, swaps: { ...state.swaps, [drawKey(chosen)]: swaps } };
}

function downloaded(state: State, printing: Printing, document: number, file: SavedFile): State {
  const downloads = withDownload(state.downloads, printing, document, file);
  if (document !== 0 || isListed(printing)) return { ...state, downloads };
  const isPutAside = (one: ClassDraw): boolean =>
    one.sort === printing.draw?.sort && one.key !== printing.draw.key && isForItsClass(printing.pupils, one);
  const swappedIn = state.swappedIn.filter((one) => !isPutAside(one));
  const after = { ...state, downloads, swappedIn };
  // To download sheets anew is to hand them out, even if they were once unticked.
  const { number = 0 } = downloads.find((one) => !state.downloads.includes(one)) ?? {};
  const { choices } = state.history.now;
  return choices[number] === false ? withHistory(after, { choices: { ...choices, [number]: true } }) : after;
}

function stepped(state: State, of: Undoing, step: typeof undone): State {
  if (of === "game") return withTable(state, step(tableOf(state)));
  return { ...state, [of]: step<unknown>(state[of]) };
}

export function next(state: State, action: Action): State {
  const table = tableOf(state);
  switch (action.type) {
    case "follow":
      return follow(state, action.address, action.isTheFirst);
    case "choose":
      return choose(state, state.tab, action.change);
    case "turnTo":
      return { ...state, places: { ...state.places, [state.tab]: { document: action.document, page: action.page } } };
    case "newPuzzles": {
      const name = seedName(state.choices.worksheets);
      const before = remembering(state, { [name]: state.choices.worksheets[name] });
      const swappedIn = state.swappedIn.filter(({ key }) => key !== drawKey(state));
      return choose({ ...before, swappedIn }, "worksheets", { [name]: String(action.seed) });
    }
    case "typeSeed": {
      const name = seedName(state.choices.worksheets);
      const seed = state.choices.worksheets[name];
      const isHalfTyped = seed === state.typedSeed && state.swaps[drawKey(state)] === undefined;
      const before = isHalfTyped ? state : remembering(state, { [name]: seed });
      return choose({ ...before, typedSeed: action.text }, "worksheets", { [name]: action.text });
    }
    case "otherPuzzles":
      return withOtherPuzzles(state, action.direction);
    case "swaps": {
      const draw = drawOf(state);
      const swaps = { ...state.swaps, [draw.key]: action.numbers };
      return {
        ...state,
        swaps,
        settled: [...state.settled, draw],
        swappedIn: [...state.swappedIn, classDrawOf(state)],
      };
    }
    case "setSaved": {
      const inSavedSets = state.inSavedSets.concat(action.sheets);
      const { draw, order } = action.printing;
      if (draw === undefined || isListed(action.printing)) return { ...state, inSavedSets };
      const saved = leavesOutASwap(order) ? state.saved : [...state.saved, swapsMark(state, draw.key)];
      return { ...state, inSavedSets, settled: [...state.settled, draw], saved };
    }
    case "sourceOpened": {
      const closed = choose(state, "worksheets", { ready_made: "" });
      return choose({ ...closed, source: action.source, otherLook: action.look }, "worksheets", { ready_made: OPENED });
    }
    case "fonts":
      return { ...state, fonts: action.fonts };
    case "downloaded":
      return downloaded(state, action.printing, action.document, action.file);
    case "historyOpened":
      return withOpenedHistory(state, action);
    case "historyResumed":
      return resumed(state, action.edition);
    case "changeHistory":
      return withHistory(state, action.change);
    case "typeMarks":
      return withHistory(state, { drafts: withGrid(state.history.now.drafts, action.run, action.draft) });
    case "marksEntered": {
      const { marks, drafts } = action.from;
      if (action.from !== state.history.now) return state;
      return withHistory(state, {
        marks: withGrid(marks, action.run, action.grid),
        drafts: withGrid(drafts, action.run),
      });
    }
    case "changeFigure": {
      const now = { ...state.figure.now, ...action.change };
      const figure = action.typing === undefined ? changed(state.figure, now) : typed(state.figure, now, action.typing);
      return { ...state, figure, pointer: "game" in action.change ? { tool: state.pointer.tool } : state.pointer };
    }
    case "point":
      return { ...state, pointer: action.pointer };
    case "changeTable":
      return withTable(state, changed(table, { ...table.now, ...action.change }));
    case "recordOpened": {
      const there = choose({ ...state, saved: [...state.saved, action.record] }, "play", { game: action.game });
      return next(there, { type: "changeTable", change: { record: action.record, opponent: "", isPlayed: false } });
    }
    case "moved": {
      if (action.game !== state.choices.play.game || action.from !== table.now) return state;
      const now = { ...table.now, record: action.record };
      // A reply is one step with the move that it answers.
      return withTable(state, action.isReply ? { ...table, now } : changed(table, { ...now, isPlayed: true }));
    }
    case "glance":
      return { ...state, glance: { wantsReview: state.glance.wantsReview, taps: [], ...action.glance } };
    case "saved":
      return { ...state, saved: [...state.saved, ...action.marks] };
    case "undo":
      return stepped(state, action.of, undone);
    case "redo":
      return stepped(state, action.of, redone);
    default: {
      const after = nextClass(state.class, action);
      return {
        ...state,
        class: after,
        saved: action.type === "classOpened" ? [...state.saved, classMark(after.now)] : state.saved,
      };
    }
  }
}
