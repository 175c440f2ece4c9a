// A figure in the making.

import { catalogue, gameCalled, type Given, type Order } from "../engine/jobs";
import { USUAL } from "./choices";
import { given, wholeNumber } from "./settings";

export const MARKS = ["arrow", "ring", "cross", "letter", "outline", "mirror"] as const;
export type Mark = (typeof MARKS)[number];

/** The file that a figure's command reads its record from. */
export const RECORD_FILE = "game.txt";

const BARE = { position: "", arrow: "", ring: "", cross: "", letter: "", outline: "", mirror: "" };

/** Each game has its own points, so it keeps its own position and marks. */
export type Drawing = typeof BARE;

export const NO_FIGURE = {
  game: USUAL.game,
  drawings: {} as Partial<Record<string, Drawing>>,
  source: "position",
  /** Until one is given, a sample shows how a record is written. */
  record: undefined as string | undefined,
  /** Whether a person has written in the record since it was opened. */
  isTyped: false,
  layout: "",
  after: "",
  moves: "",
  show: [] as string[],
  caption: "",
  theme: USUAL.theme,
  width: "",
  language: USUAL.language,
  bottom: false,
  no_labels: false,
  alt: "",
};

export type Figure = typeof NO_FIGURE;

export function drawingOf({ drawings, game }: Figure): Drawing {
  return drawings[game] ?? BARE;
}

export function redrawn(figure: Figure, change: Partial<Drawing>): Partial<Figure> {
  return { drawings: { ...figure.drawings, [figure.game]: { ...drawingOf(figure), ...change } } };
}

export function withoutMarks(figure: Figure): Partial<Figure> {
  return { ...redrawn(figure, { ...BARE, position: drawingOf(figure).position }), show: [] };
}

export function marksOf(figure: Figure, mark: Mark): string[] {
  return drawingOf(figure)[mark].match(/[^\s,]+/g) ?? [];
}

export function recordOf(figure: Figure): string {
  return figure.record ?? gameCalled(figure.game).sample;
}

/** The sample is a whole game, which is too long to start with. */
export function usualMoves({ record }: Figure): string {
  return record === undefined ? "1-4" : "all";
}

export function positionOf(figure: Figure): string {
  return given(drawingOf(figure).position)?.trim() ?? "empty";
}

/** The board alone. If a mark is refused, this can still be seen and pointed at. */
export function bareOrder(figure: Figure): Order {
  const { game, layout } = figure;
  const bottom = figure.bottom ? catalogue.sides[1] : undefined;
  if (figure.source === "position")
    return { job: { diagram: { game, bottom, position: positionOf(figure) } }, files: [] };
  const chosen =
    layout === "" || layout === "article"
      ? { after: layout === "" ? wholeNumber("after", figure.after, 0) : undefined, article: layout === "article" }
      : {
          moves: given(figure.moves) ?? usualMoves(figure),
          strip: layout === "strip",
          animation: layout === "animation",
        };
  const files = [{ name: RECORD_FILE, contents: recordOf(figure) }];
  return { job: { diagram: { game, bottom, record: RECORD_FILE, ...chosen } }, files };
}

export function isAnArticle({ source, layout }: Figure): boolean {
  return source === "record" && layout === "article";
}

/** An article takes its marks and captions from the record's comments. It is pages, unless it has a `markup`. */
export function figureOrder(figure: Figure, fonts: readonly Given[], markup?: string): Order {
  const { job, files } = bareOrder(figure);
  const theme = figure.theme === USUAL.theme ? undefined : figure.theme;
  const ofOnePicture = {
    ...Object.fromEntries(MARKS.map((mark) => [mark, marksOf(figure, mark)])),
    show: figure.show.filter((show) => gameCalled(figure.game).shows.includes(show)),
    caption: given(figure.caption),
    alt: given(figure.alt),
    width: given(figure.width),
  };
  const diagram = {
    ...job.diagram,
    ...(isAnArticle(figure) ? { markup } : ofOnePicture),
    page: { theme, language: figure.language, font: fonts.map(({ name }) => name) },
    no_labels: figure.no_labels,
  };
  return { job: { diagram }, files: [...fonts, ...files] };
}
