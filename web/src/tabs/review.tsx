// Looking back through a game: its moves, where it turned, and the chances that were missed.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Review, Scene, Table } from "../../generated/messages";
import { printer } from "../engine/engine";
import { keyOf } from "../engine/jobs";
import type { Glance } from "../state/table";
import { Button } from "../view/fields";
import { Fault } from "../view/frame";
import { dispatch, latest } from "../view/store";
import { counted } from "../view/words";
import { useWork, type Work } from "../view/work";

export function lookAt(after: number, moves: readonly string[]): void {
  dispatch({ type: "glance", glance: after < moves.length ? { after } : {} });
}

/** A finished game is gone through unasked. */
export function useReview(table: Table, scene: Scene | undefined, { wantsReview }: Glance): Work<Review> {
  const key = keyOf([table.game, table.record]);
  const isWanted = scene !== undefined && scene.moves.length > 0 && (scene.ending !== null || wantsReview);
  return useWork(
    isWanted
      ? {
          key,
          abandonment: { key, engine: printer },
          run: async (onProgress) => (await printer.call("review", table, { onProgress })).reply,
        }
      : undefined,
  );
}

interface MoveListProps {
  moves: readonly string[];
  comments: readonly string[];
  after: number;
  review: Review | undefined;
}

export function MoveList({ moves, comments, after, review }: MoveListProps): VNode | null {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const move = list.current?.children[Math.max(after - 1, 0)];
    if (move instanceof HTMLElement) list.current?.scrollTo(move.offsetLeft - 2 * move.offsetWidth, 0);
  }, [after, moves.length]);
  const hasTurned = (number: number): boolean => review?.turningPoints.some((turn) => turn.number === number) === true;
  return (
    <ol ref={list} class="moves" aria-label="Moves">
      {moves.map((move, index) => (
        <li>
          {/* The bar's arrows serve the keyboard, so only the move in view is a tab stop. */}
          <button
            type="button"
            class={comments[index + 1] ? "commented" : ""}
            aria-current={index + 1 === after}
            tabindex={index + 1 === Math.max(after, 1) ? 0 : -1}
            onClick={() => lookAt(index + 1, moves)}
          >
            {index + 1}. {move}
            {hasTurned(index + 1) && "?"}
          </button>
        </li>
      ))}
    </ol>
  );
}

function printMissed({ game, record }: Table): void {
  const file = { name: "Our game.txt", contents: record };
  dispatch({
    type: "sourceOpened",
    source: { file, game, sheets: 1, names: [], hasLevels: false },
    look: { form: "" },
  });
  location.hash = "worksheets";
}

export function ReviewPanel({ table, review }: { table: Table; review: Work<Review> }): VNode | null {
  const { phase, progress, fault, value } = review;
  if (phase === "working")
    return <p class="help">Going through the game… {progress && `${progress.done} of ${progress.total}`}</p>;
  if (value === undefined) return fault ? <Fault messages={fault} /> : null;
  const { turningPoints, summary, missed } = value;
  const { after, isATurn } = latest().glance;
  const following = turningPoints.find(({ number }) => !isATurn || number - 1 > (after ?? 0)) ?? turningPoints[0];
  return (
    <div class="review stack">
      <div class="row">
        {following && (
          <Button
            class="chief"
            onPress={() => dispatch({ type: "glance", glance: { after: following.number - 1, isATurn: true } })}
          >
            {isATurn && turningPoints.length > 1 ? "The next turn" : "Show where it turned"}
          </Button>
        )}
        {missed > 0 && <Button onPress={() => printMissed(table)}>Print {counted(missed, "missed chance")}</Button>}
      </div>
      <p class="help">
        {summary}
        {following && " Red marks the move that was played, and blue a better one."}
        {missed > 0 &&
          " A missed chance is a piece or a quick win that was there to be had, even if the move played did no harm."}
      </p>
    </div>
  );
}
