// A value with all that it has been.

import { keyOf } from "../engine/jobs";

export interface Undoable<Value> {
  past: readonly Value[];
  now: Value;
  future: readonly Value[];
  /** The field that the last change only added letters to. */
  growing?: string;
}

export function begun<Value>(now: Value): Undoable<Value> {
  return { past: [], now, future: [] };
}

export function changed<Value>(before: Undoable<Value>, now: Value): Undoable<Value> {
  return keyOf(now) === keyOf(before.now) ? before : { past: [...before.past, before.now], now, future: [] };
}

/** Letters that are added to one field, one after another, are one step. They destroy nothing. */
export function typed<Value>(
  before: Undoable<Value>,
  now: Value,
  { field, was, is }: { field: string; was: string; is: string },
): Undoable<Value> {
  const growing = is.length === was.length + 1 && is.startsWith(was) ? field : undefined;
  return growing !== undefined && growing === before.growing
    ? { ...before, now }
    : { ...changed(before, now), growing };
}

export function undone<Value>(before: Undoable<Value>): Undoable<Value> {
  const now = before.past.at(-1);
  return now === undefined ? before : { past: before.past.slice(0, -1), now, future: [before.now, ...before.future] };
}

export function redone<Value>(before: Undoable<Value>): Undoable<Value> {
  const [now, ...future] = before.future;
  return now === undefined ? before : { past: [...before.past, before.now], now, future };
}

/** A change ends Redo. This puts some of what Redo led to among the earlier steps, where Undo can still reach it. */
export function keeping<Value>(
  before: Undoable<Value>,
  after: Undoable<Value>,
  kept: readonly Value[],
): Undoable<Value> {
  if (kept.length === 0 || after.future.length > 0) return after;
  return { ...after, past: [...before.past, before.now, ...kept, before.now] };
}
