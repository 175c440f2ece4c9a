// A picture from the library; and a board, which has a button over each of its points.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Board as BoardMap, BoardPoint } from "../../generated/messages";
import type { Bytes } from "../engine/jobs";
import { addressOf } from "./files";

const DIRECTIONS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much more a step aside counts than a step ahead, when an arrow key looks for the next point. */
const SIDEWAYS_COST = 4;
/** A picture that has been replaced may still be loading. */
const PICTURE_LIFE_MS = 5000;

export function usePicture(bytes: Bytes | undefined, format = "svg"): string | undefined {
  const address = useMemo(() => bytes && addressOf(bytes, format), [bytes]);
  useEffect(() => () => void setTimeout(() => URL.revokeObjectURL(address ?? ""), PICTURE_LIFE_MS), [address]);
  return address;
}

function towards(from: BoardPoint, [right, down]: readonly [number, number], points: readonly BoardPoint[]): number {
  const ahead = (to: BoardPoint): number => (to.x - from.x) * right + (to.y - from.y) * down;
  const aside = (to: BoardPoint): number => Math.abs((to.x - from.x) * down + (to.y - from.y) * right);
  const cost = (to: BoardPoint): number => ahead(to) + SIDEWAYS_COST * aside(to);
  const [nearest = from] = points.filter((to) => ahead(to) > 0.01).sort((one, other) => cost(one) - cost(other));
  return points.indexOf(nearest);
}

interface BoardProps {
  picture: string | undefined;
  map: BoardMap | undefined;
  /** The points that have been chosen so far, and those that may come next. */
  chosen: readonly (string | undefined)[];
  open?: readonly string[];
  onPoint: (name: string) => void;
}

export function Board({ picture, map, chosen, open = [], onPoint }: BoardProps): VNode {
  const points = map?.points ?? [];
  // The board is one stop for the Tab key.
  const [focused, setFocused] = useState("");
  const stop = points.find(({ name }) => name === focused) ?? points[0];
  const move = (from: BoardPoint, event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const direction = DIRECTIONS[event.key];
    if (direction === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[towards(from, direction, points)]?.focus();
  };
  return (
    <div class="desk">
      <div class="board" data-points={points.length}>
        <img src={picture} alt={map?.alt ?? ""} />
        <div class="points" role="group" aria-label="Points. The arrow keys move among them.">
          {points.map((point) => (
            <button
              key={point.name}
              type="button"
              class={open.includes(point.name) ? "point open" : "point"}
              style={{ left: `${100 * point.x}%`, top: `${100 * point.y}%` }}
              tabindex={point === stop ? 0 : -1}
              aria-label={`${point.name}, ${point.piece ?? "empty"}`}
              aria-pressed={chosen.includes(point.name)}
              aria-description={open.includes(point.name) ? "can be chosen" : undefined}
              onClick={() => onPoint(point.name)}
              onFocus={() => setFocused(point.name)}
              onKeyDown={(event) => move(point, event)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
