// Holds the state, and tells the screen of each change.

import { type Action, firstState, next, type State } from "../state/state";

const LARGEST_FRESH_SEED = 99_999;

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_FRESH_SEED);
}

let state = firstState(freshSeed(), navigator.language);
let show: (state: State) => void = () => undefined;

/** For work that has waited, and must not act on the state that it began with. */
export function latest(): State {
  return state;
}

export function dispatch(action: Action): void {
  state = next(state, action);
  show(state);
}

export function showWith(shower: (state: State) => void): void {
  show = shower;
}
