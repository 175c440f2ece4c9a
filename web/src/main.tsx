// Shows the state, and keeps the address in step with it.

import { render, type VNode } from "preact";
import { notices } from "./engine/packed";
import type { Tab } from "./state/choices";
import { addressOf } from "./state/orders";
import type { State } from "./state/state";
import { unsaved } from "./state/unsaved";
import { Figures } from "./tabs/figures";
import { Kits } from "./tabs/kits";
import { Lessons } from "./tabs/lessons";
import { Play } from "./tabs/play";
import { Worksheets } from "./tabs/worksheets";
import { dispatch, latest, showWith } from "./view/store";

const VIEWS: Record<Tab, (props: { state: State }) => VNode> = {
  worksheets: Worksheets,
  lessons: Lessons,
  kits: Kits,
  figures: Figures,
  play: Play,
};

const main = document.querySelector("main") ?? document.body;
main.replaceChildren();
/** Marks the addresses that this page wrote. */
const OURS = "pebblepress";
let followed = "";
let hasBegun = false;

showWith((state) => {
  const View = VIEWS[state.tab];
  render(<View state={state} />, main);
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${state.tab}` ? "page" : "false");
  }
  // An address that has just been changed is still to be followed.
  if (location.hash !== followed || followed === addressOf(state)) return;
  followed = addressOf(state);
  history.replaceState(OURS, "", followed);
});

function follow(): void {
  // Back and Forward change only the tab. Their choices are old ones, and would put other puzzles on the page.
  const isOurs = history.state === OURS;
  followed = location.hash;
  const address = isOurs && hasBegun ? followed.replace(/\?.*/, "") : followed;
  dispatch({ type: "follow", address, isTheFirst: !hasBegun });
  hasBegun = true;
}

addEventListener("hashchange", follow);
follow();

addEventListener("beforeunload", (event) => {
  if (unsaved(latest()).length > 0) event.preventDefault();
});

// The notices are long, so they are unpacked only when they are asked for.
const place = document.querySelector("#licences pre");
const fill = (): void => void notices().then((text) => place?.replaceChildren(text));
place?.parentElement?.addEventListener("toggle", fill, { once: true });
