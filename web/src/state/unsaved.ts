// What would be lost if the page were closed.

import { keyOf } from "../engine/jobs";
import { classMark, namedRows } from "./class";
import { handedOut, historyMark, lacksItsKey } from "./downloads";
import { drawingOf, type Figure, NO_FIGURE } from "./figure";
import type { State } from "./state";

/** What was drawn or written, and not how it is shown, which is soon chosen again. */
export function figureMarks(figure: Figure): { shown: string[]; all: string[] } {
  const marksIn = (game: string): string[] => {
    const drawing = drawingOf({ ...figure, game });
    return keyOf(drawing) === keyOf(drawingOf(NO_FIGURE)) ? [] : [keyOf([game, drawing])];
  };
  const words = [figure.record ?? "", figure.caption, figure.alt].filter((text) => text.trim() !== "");
  return {
    shown: [...marksIn(figure.game), ...words],
    all: [...Object.keys(figure.drawings).flatMap(marksIn), ...words],
  };
}

export function unsaved(state: State): string[] {
  const { downloads, history } = state;
  const isSaved = (mark: string): boolean => state.saved.includes(mark);
  const { now: pupils } = state.class;
  // Opening another history does not save the one before.
  const histories = [...new Map([...history.past, history.now].map((one) => [one.edition, one])).values()];
  const kept = histories.filter((one) => one.isKept && handedOut(downloads, one).length > 0);
  const drafts = histories.flatMap((one) => one.drafts);
  const things = {
    "the class": pupils.rows === undefined || (namedRows(pupils).length > 0 && !isSaved(classMark(pupils))),
    "the history": kept.some((one) => !isSaved(historyMark(downloads, one))),
    "some answers": downloads.some((one) => !drafts.includes(one.number) && lacksItsKey(one, downloads)),
    "a figure": !figureMarks(state.figure.now).all.every(isSaved),
    "a game": Object.values(state.tables).some((table) => table?.now.isPlayed === true && !isSaved(table.now.record)),
  };
  return Object.entries(things).flatMap(([thing, isUnsaved]) => (isUnsaved ? [thing] : []));
}
