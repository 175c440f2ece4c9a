// Pointing at a figure's board, to set pieces and marks.

import type { VNode } from "preact";
import { clerk } from "../engine/engine";
import { catalogue } from "../engine/jobs";
import { type Figure, type Mark, MARKS, marksOf, positionOf, redrawn } from "../state/figure";
import { optionsOf, Segments } from "../view/fields";
import { dispatch, latest } from "../view/store";

export const MARK_FIELDS: Record<Mark, { example: string; advice: string; hasTwoEnds?: true }> = {
  arrow: { example: "a1-d1/red", advice: "Choose where the arrow starts, then where it ends.", hasTwoEnds: true },
  ring: { example: "d2 d3", advice: "Choose a point to ring." },
  cross: { example: "d2", advice: "Choose a point to cross." },
  letter: { example: "d2=A", advice: "Choose a point to give the next letter." },
  outline: { example: "a1-g1", advice: "Choose the two ends of a line of three.", hasTwoEnds: true },
  mirror: { example: "d1", advice: "Choose a point for the mirror line to pass through." },
};

let edits: Promise<unknown> = Promise.resolve();

/** Each edit waits for the one before. One that the library refuses changes nothing: the figure's own error says why. */
function edit(changeOf: (figure: Figure) => Promise<Partial<Figure>>): void {
  const apply = async (): Promise<void> => {
    const figure = latest().figure.now;
    const change = await changeOf(figure);
    if (latest().figure.now === figure) dispatch({ type: "changeFigure", change });
  };
  edits = edits.then(apply).catch(() => undefined);
}

/** A position that came from a record, `shown`, becomes one of its own when a piece is set on it. */
function editPosition(side: string | null, point: string | null, shown?: string | null): void {
  edit(async (figure) => {
    const before = figure.source === "position" ? positionOf(figure) : (shown ?? "");
    const { reply: position } = await clerk.call("setPosition", { game: figure.game, position: before, side, point });
    return { ...redrawn(figure, { position }), source: "position" };
  });
}

export function setTurn(side: string): void {
  editPosition(side || null, null);
}

export function pointAt(point: string, shown: string | null | undefined): void {
  const { tool, begun } = latest().pointer;
  const mark = MARKS.find((one) => one === tool);
  if (mark === undefined) {
    editPosition(tool, point, shown);
    return;
  }
  const isTheFirstEnd = MARK_FIELDS[mark].hasTwoEnds && begun === undefined;
  dispatch({ type: "point", pointer: { tool, begun: isTheFirstEnd ? point : undefined } });
  if (isTheFirstEnd || begun === point) return;
  const points = begun === undefined ? [point] : [begun, point];
  edit(async (figure) => {
    const { reply } = await clerk.call("toggleMark", {
      marks: marksOf(figure, mark),
      points,
      isALetter: mark === "letter",
    });
    return redrawn(figure, { [mark]: reply });
  });
}

export function Tools({ tool }: { tool: string }): VNode {
  const mark = MARKS.find((one) => one === tool);
  return (
    <div class="tools">
      <Segments
        label="Point at the board to set"
        options={optionsOf([...catalogue.sides, ...MARKS])}
        value={tool}
        onChange={(chosen) => dispatch({ type: "point", pointer: { tool: chosen } })}
      />
      <p class="help">
        {mark === undefined ? "Choose a point to put a piece on." : MARK_FIELDS[mark].advice} Do the same again to take
        it off.
      </p>
    </div>
  );
}
