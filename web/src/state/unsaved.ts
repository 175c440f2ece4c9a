// What would be lost if the page were closed.

import { keyOf } from "../engine/jobs";
import { areOneClass, type Class, classMark, namedRows, namesOf } from "./class";
import {
  asTheyWereLeft,
  type Download,
  editionMark,
  hasItsSheets,
  hasMarksLeftOut,
  type History,
  isHandedOut,
  isInTheFile,
  isSavedAsItIs,
  marksIn,
  runMark,
} from "./downloads";
import { drawingOf, type Figure, NO_FIGURE } from "./figure";
import { lacksItsKey } from "./keys";
import { type ClassDraw, drawKey, drawOf, isForItsClass, leavesOutASwap, worksheetOf } from "./orders";
import type { State } from "./state";
import type { Table } from "./table";
import type { Undoable } from "./undoable";

function written(texts: readonly string[]): string[] {
  return texts.filter((text) => text.trim() !== "");
}

/** What was drawn or written, and not how it is shown, which is soon chosen again. A record is saved apart. */
export function figureMarks(figure: Figure): { inThePicture: string[]; all: string[] } {
  const drawnIn = (game: string, isPositionShown = true): string[] => {
    const { position, ...marks } = drawingOf({ ...figure, game });
    const hasMarks = keyOf({ position: "", ...marks }) !== keyOf(drawingOf(NO_FIGURE));
    return written([isPositionShown ? position : "", hasMarks ? keyOf([game, marks]) : ""]);
  };
  const words = written([figure.caption, figure.alt]);
  return {
    inThePicture: [...drawnIn(figure.game, figure.source === "position"), ...words],
    all: [...Object.keys(figure.drawings).flatMap((game) => drawnIn(game)), ...words],
  };
}

/** The value now, and any that an opened file took the place of. What was cleared on purpose is not counted. */
function atStake<Value>({ past, now }: Undoable<Value>, wasOpened: (before: Value, after: Value) => boolean): Value[] {
  return [now, ...past.filter((before, index) => wasOpened(before, past[index + 1] ?? now))];
}

/** Rubbing out the letters of a first name does not put another class in its place. */
function classesAtStake(steps: Undoable<Class>): Class[] {
  const isOpened = ({ file, isCorrected }: Class): boolean => file !== undefined && !isCorrected;
  const isPastedOver = (before: Class, after: Class): boolean =>
    namesOf(before).length > 1 && !areOneClass(namesOf(before), namesOf(after));
  const past = steps.past.filter(({ rows }) => rows !== undefined);
  return atStake({ ...steps, past }, (before, after) => isOpened(after) || isPastedOver(before, after));
}

/** Pointing at a record's board replaces the position that was drawn before, as opening a record replaces a typed one. */
function figuresAtStake(steps: Undoable<Figure>): string[] {
  const positionOf = (figure: Figure): string => drawingOf(figure).position;
  const isOverdrawn = (before: Figure, after: Figure): boolean =>
    before.source === "record" && before.game === after.game && positionOf(before) !== positionOf(after);
  const positions = atStake(steps, isOverdrawn).map(positionOf);
  const records = atStake(steps, (before, after) => before.isTyped && !after.isTyped).map(({ record }) => record ?? "");
  return [...figureMarks(steps.now).all, ...written([...positions, ...records])];
}

/** Each history that has been open, as it was left, but for the marks that moved on with their downloads. */
function editionsOf({ downloads, history }: State): History[] {
  const { now } = history;
  const editions = asTheyWereLeft(history);
  const hasMovedOn = (run: string, from: History): boolean =>
    downloads.some((one) => runMark(one) === run) &&
    editions.some((to) => (to === now || to.edition > from.edition) && (run in to.marks || run in to.drafts));
  const left = (from: History, grids: "marks" | "drafts"): History["marks"] =>
    Object.fromEntries(Object.entries(from[grids]).filter(([run]) => !hasMovedOn(run, from)));
  return editions.map((one) =>
    one === now ? one : { ...one, marks: left(one, "marks"), drafts: left(one, "drafts") },
  );
}

/** Those with sheets or marks that are in no saved file. Opening another history, or unticking one that is open, saves nothing. */
export function unsavedHistories(state: State): History[] {
  const { downloads, saved } = state;
  const { now } = state.history;
  const runs = downloads.filter((one) => !saved.includes(runMark(one)) && now.choices[one.number] !== false);
  const isLeftIn = (history: History, one: Download): boolean =>
    isHandedOut(one, history) && (history === now || !(isHandedOut(one, now) || isInTheFile(one, now)));
  const wasGivenOne = (history: History): boolean =>
    downloads.some((one) => history.choices[one.number] === true && isLeftIn(history, one)) &&
    !isSavedAsItIs(downloads, history, saved);
  const holdsOne = (history: History): boolean => runs.some((one) => isLeftIn(history, one)) || wasGivenOne(history);
  const hasNewMarks = (history: History): boolean =>
    (Object.keys(history.drafts).length > 0 && history !== now) ||
    (marksIn(downloads, history).length > 0 && !isSavedAsItIs(downloads, history, saved));
  return editionsOf(state).filter((one) => ((one.isKept || one.edition > 0) && holdsOne(one)) || hasNewMarks(one));
}

/** Unsaved sheets from before any history of theirs was opened, or whose history's opening was undone. */
export function inNoOpenedHistory({ downloads, history, saved }: State): Download[] {
  const opened = [...history.past, history.now].filter(({ edition }) => edition > 0);
  const unopened = asTheyWereLeft(history).find(({ edition }) => edition === 0);
  const isPlaced = (one: Download): boolean =>
    opened.some(({ edition, choices }) => edition === one.edition || one.number in choices) ||
    unopened?.choices[one.number] === false;
  return downloads.filter((one) => hasItsSheets(one) && !isPlaced(one) && !saved.includes(runMark(one)));
}

function historyIsUnsaved(state: State): boolean {
  const { downloads, history, saved } = state;
  const wasSaved = history.now.isKept && saved.includes(editionMark(history.now));
  const hasChanged = wasSaved && !isSavedAsItIs(downloads, history.now, saved);
  const isStranded = inNoOpenedHistory(state).some(({ edition }) => edition > 0);
  return hasChanged || unsavedHistories(state).length > 0 || isStranded;
}

export function swapsMark({ swaps }: State, key: string): string {
  return keyOf([key, swaps[key]]);
}

function swapsAreUnsaved(state: State): boolean {
  const { downloads, history, saved, swappedIn, tab } = state;
  const hasAClass = state.class.now.isUsed && namedRows(state.class.now).length > 0;
  const addressHoldsThem = tab === "worksheets" && worksheetOf(state).areNew && !hasAClass && !history.now.isKept;
  const isSafe = (one: ClassDraw): boolean => {
    const swaps = state.swaps[one.key] ?? [];
    const holdsThem = ({ draw, order, pupils }: Download): boolean =>
      draw?.key === one.key &&
      keyOf(order.job.puzzles?.swap) === keyOf(swaps) &&
      isForItsClass(pupils, one) &&
      !leavesOutASwap(order);
    const isInTheAddress = addressHoldsThem && one.key === drawKey(state);
    return (
      swaps.length === 0 || downloads.some(holdsThem) || isInTheAddress || saved.includes(swapsMark(state, one.key))
    );
  };
  // Those that came in a link belong to no class.
  return ![{ ...drawOf(state), names: [] }, ...swappedIn].every(isSafe);
}

export function unsaved(state: State): string[] {
  const { downloads } = state;
  const isSaved = (mark: string): boolean => state.saved.includes(mark);
  const games = Object.values(state.tables).flatMap((steps) =>
    steps === undefined ? [] : atStake<Table>(steps, (_, after) => !after.isPlayed && after.record !== ""),
  );
  const things = {
    "the class": classesAtStake(state.class).some(
      (one) => one.rows === undefined || (namedRows(one).length > 0 && !isSaved(classMark(one))),
    ),
    "the history": historyIsUnsaved(state),
    "some marks":
      editionsOf(state).some(({ drafts }) => Object.keys(drafts).length > 0) ||
      downloads.some((one) => hasMarksLeftOut(one, state.history.now)),
    "some swaps": swapsAreUnsaved(state),
    "some answers": downloads.some(
      (one) => state.history.now.choices[one.number] !== false && lacksItsKey(one, downloads),
    ),
    "a figure": !figuresAtStake(state.figure).every(isSaved),
    "a game": games.some(({ isPlayed, record }) => isPlayed && !isSaved(record)),
  };
  return Object.entries(things).flatMap(([thing, isUnsaved]) => (isUnsaved ? [thing] : []));
}
