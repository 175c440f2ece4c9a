// A board and pieces to cut out.

import type { VNode } from "preact";
import { catalogue } from "../engine/jobs";
import { OFFERED } from "../state/choices";
import { kitPrinting } from "../state/orders";
import type { State } from "../state/state";
import { Card, Menu, type Option, optionsOf, Segments, Tick, Words } from "../view/fields";
import { DownloadsCard } from "../view/downloads";
import { Frame } from "../view/frame";
import { choiceBinder, DownloadButtons, GAMES, PageCard, readyWords, usePrinting } from "../view/printing";
import { Viewer } from "../view/viewer";
import { counted, labelOf } from "../view/words";

const PIECES: Option[] = [
  ["", "To fill the page"],
  ...catalogue.pieces.map(({ name, size }): Option => [size, `${labelOf(name)}, ${size}`]),
];

export function Kits({ state }: { state: State }): VNode {
  const bind = choiceBinder(state);
  const { tactile, board_only } = state.choices.kits;
  const { printing, work, made, saver } = usePrinting(state, kitPrinting);
  return (
    <Frame
      tab="kits"
      work={work}
      words={saver.words ?? readyWords(made, `Ready: ${counted(made?.documents[0]?.pages ?? 0, "page")}.`)}
      jumps={["The kit", ...(tactile ? [] : ["Size"]), "The page"]}
      result={<Viewer shown={work.last} document={0} labels={["Kit"]} />}
      actions={printing && <DownloadButtons printing={printing} saver={saver} />}
    >
      <Card heading="The kit">
        <Segments {...bind("game")} options={GAMES} />
        <Tick {...bind("tactile")} />
        {tactile && (
          <p class="help">It is for swell paper. Its last page says how to make it from card and string instead.</p>
        )}
        {!tactile && <Menu {...bind("theme")} options={optionsOf(OFFERED.theme)} />}
        <Words {...bind("copies")} isNumber />
        {!board_only && !tactile && <Segments {...bind("shape")} options={optionsOf(OFFERED.shape)} />}
        <Tick {...bind("board_only")} />
        {!tactile && <Tick {...bind("no_labels")} />}
      </Card>
      {!tactile && (
        <Card heading="Size">
          <Menu {...bind("piece")} options={PIECES} />
          <Words {...bind("board_size")} isNumber example="To suit" />
          <p class="help">A board too large for the paper comes in tiles. Print at actual size, not “fit to page”.</p>
        </Card>
      )}
      <PageCard state={state} />
      <DownloadsCard state={state} saver={saver} />
    </Frame>
  );
}
