// The figure editor.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Format } from "../../generated/messages";
import { printer } from "../engine/engine";
import { catalogue, gameCalled, type Order } from "../engine/jobs";
import {
  bareOrder,
  type Drawing,
  drawingOf,
  type Figure,
  figureOrder,
  isAnArticle,
  MARKS,
  RECORD_FILE,
  recordOf,
  redrawn,
  usualMoves,
  withoutMarks,
} from "../state/figure";
import type { State } from "../state/state";
import { figureMarks } from "../state/unsaved";
import { Board, usePicture } from "../view/board";
import { binder, type Bound, Button, Card, Chips, Fold, Menu, optionsOf, Segments, Tick, Words } from "../view/fields";
import { Copyable, Opener, save } from "../view/files";
import { Frame, Notes, UndoButtons } from "../view/frame";
import { Fonts, GAMES, LANGUAGES, readyWords, usePreview, useSaver } from "../view/printing";
import { dispatch } from "../view/store";
import { Viewer } from "../view/viewer";
import { LABELS } from "../view/words";
import { attempt } from "../view/work";
import { MARK_FIELDS, pointAt, setTurn, Tools } from "./pointing";

const SOURCES = optionsOf(["position", "record"], { position: "A position", record: "A game record" });
const LAYOUTS = optionsOf(["", "strip", "animation", "article"], {
  "": "One position",
  strip: LABELS.strip,
  animation: LABELS.animation,
  article: "An annotated game",
});

function changeFigure(change: Partial<Figure>): void {
  dispatch({ type: "changeFigure", change });
}

function typedInto(
  field: keyof typeof LABELS,
  was: string,
  changeFor: (text: string) => Partial<Figure>,
): Bound<string> {
  const onChange = (is: string): void =>
    dispatch({ type: "changeFigure", change: changeFor(is), typing: { field, was, is } });
  return { label: LABELS[field], value: was, onChange };
}

function text(figure: Figure, name: "after" | "moves" | "caption" | "width" | "alt"): Bound<string> {
  return typedInto(name, figure[name], (typed) => ({ [name]: typed }));
}

function drawn(figure: Figure, name: keyof Drawing): Bound<string> {
  return typedInto(name, drawingOf(figure)[name], (typed) => redrawn(figure, { [name]: typed }));
}

function SubjectCard({ figure, turn }: { figure: Figure; turn: string }): VNode {
  const bind = binder(figure, changeFigure);
  const saveRecord = (): void => {
    save(RECORD_FILE, recordOf(figure));
    dispatch({ type: "saved", marks: [recordOf(figure)] });
  };
  const takeRecord = (game: string, record: string): void => {
    dispatch({ type: "saved", marks: [record] });
    changeFigure({ game, record, isTyped: false });
  };
  return (
    <Card heading="What it shows">
      <Segments {...bind("game")} options={GAMES} />
      <Segments {...bind("source")} options={SOURCES} />
      {figure.source === "position" ? (
        <>
          <Words {...drawn(figure, "position")} example="Point at the board, or paste a position" lines={2} />
          <div class="row">
            <Button onPress={() => changeFigure(redrawn(figure, { position: "" }))}>Empty board</Button>
            <Button onPress={() => changeFigure(redrawn(figure, { position: "start" }))}>The start</Button>
          </div>
          <Menu
            label="To move"
            options={optionsOf(["", ...catalogue.sides], { "": "Not said" })}
            value={turn}
            onChange={setTurn}
          />
        </>
      ) : (
        <>
          <Words
            {...typedInto("record", recordOf(figure), (record) => ({ record, isTyped: true }))}
            example="Paste the moves here"
            lines={4}
          />
          <Opener sort="record" onRead={(_, found) => takeRecord(found.game, found.text)}>
            <Button onPress={saveRecord}>Save it as {RECORD_FILE}</Button>
          </Opener>
          <div class="row">
            <Menu {...bind("layout")} options={LAYOUTS} />
            {figure.layout === "" && <Words {...text(figure, "after")} isNumber example="The last" />}
            {figure.layout !== "" && !isAnArticle(figure) && (
              <Words {...text(figure, "moves")} example={usualMoves(figure)} />
            )}
          </div>
          {isAnArticle(figure) && (
            <p class="help">
              Comments in {"{braces}"} may have **bold** and *italics*. Write [#] in one to ask for a diagram there.
            </p>
          )}
        </>
      )}
    </Card>
  );
}

async function saveFigure(figure: Figure, order: Order, format: Format): Promise<string> {
  const { bytes } = await printer.make(order, format, 0, 0, { mustFinish: true });
  save(`figure.${format}`, bytes);
  dispatch({ type: "saved", marks: figureMarks(figure).inThePicture });
  return `figure.${format}`;
}

/** Each with its markup, of which pages have none. */
const ARTICLES = [["PDF"], ["Markdown", "markdown"], ["LaTeX", "latex"]] as const;

async function saveArticle({ figure, fonts }: State, markup: string | undefined): Promise<string> {
  const order = figureOrder(figure.now, fonts, markup);
  const { reply, bytes } = await printer.make(order, markup ? "zip" : "own", 0, 0, { mustFinish: true });
  const name = `game${markup ? `-${markup}` : ""}.${reply.extension}`;
  save(name, bytes);
  return name;
}

function AnnotatedGame({ state }: { state: State }): VNode {
  const figure = state.figure.now;
  const bind = binder(figure, changeFigure);
  const order = figureOrder(figure, state.fonts);
  const work = usePreview(order, "svg", 0, state.places.figures?.page);
  const saver = useSaver(order);
  return (
    <Frame
      tab="figures"
      work={work}
      words={saver.words ?? readyWords(work.value?.reply, "Ready to download.")}
      result={<Viewer shown={work.last} document={0} labels={["The game"]} />}
      actions={
        <>
          <UndoButtons of="figure" steps={state.figure} />
          {ARTICLES.map(([name, markup]) => (
            <Button
              class="chief"
              spoken={`Download ${name}`}
              isAllowed={!work.fault}
              onPress={() => saver.run(() => saveArticle(state, markup))}
            >
              {name}
            </Button>
          ))}
        </>
      }
    >
      <SubjectCard figure={figure} turn="" />
      <Card heading="Its look">
        <Menu {...bind("theme")} options={optionsOf(catalogue.themes)} />
        <Tick {...bind("bottom")} />
        <Tick {...bind("no_labels")} />
        <Menu {...bind("language")} options={LANGUAGES} />
        <Fonts fonts={state.fonts} />
      </Card>
    </Frame>
  );
}

export function Figures({ state }: { state: State }): VNode {
  return isAnArticle(state.figure.now) ? <AnnotatedGame state={state} /> : <OneFigure state={state} />;
}

function OneFigure({ state }: { state: State }): VNode {
  const figure = state.figure.now;
  const bind = binder(figure, changeFigure);
  const isAnimated = figure.source === "record" && figure.layout === "animation";
  const formats: Format[] = isAnimated ? ["gif"] : ["svg", "png", "pdf"];
  const [lastSaved, setLastSaved] = useState<Format>("svg");
  const asked = attempt(() => figureOrder(figure, state.fonts));
  const order = asked.value;
  const work = usePreview(order, isAnimated ? "gif" : "svg");
  const fault = asked.fault ?? work.fault;
  const bare = usePreview(fault && !isAnimated ? attempt(() => bareOrder(figure)).value : undefined, "svg");
  const shown = bare.value ?? work.last;
  const made = work.value?.reply;
  const board = shown?.reply.documents[0]?.board;
  const picture = usePicture(shown?.bytes, shown?.format);
  const saver = useSaver(order);
  const saveAs = (format: Format, wanted: Order): void => {
    setLastSaved(format);
    saver.run(() => saveFigure(figure, wanted, format));
  };
  return (
    <Frame
      tab="figures"
      work={asked.fault ? asked : work}
      words={saver.words ?? readyWords(made, "Ready to download.")}
      result={
        <div class="result">
          <Board
            picture={picture}
            map={board}
            chosen={[state.pointer.begun]}
            onPoint={(point) => pointAt(point, board?.position)}
          />
          {board?.position && <Tools tool={state.pointer.tool} />}
          <Notes notes={made?.notes} />
        </div>
      }
      actions={
        <>
          <UndoButtons of="figure" steps={state.figure} />
          {formats.map((format) => (
            <Button
              class="chief"
              spoken={`Download ${format.toUpperCase()}`}
              isAllowed={!fault}
              onPress={() => order && saveAs(format, order)}
            >
              {format.toUpperCase()}
            </Button>
          ))}
        </>
      }
    >
      <SubjectCard figure={figure} turn={board?.turn ?? ""} />
      <Card heading="Marks">
        <Chips {...bind("show")} options={optionsOf(gameCalled(figure.game).shows)} />
        <Fold summary="Type marks, or colour them">
          <p class="help">End a mark with a style, as in a1-d1/red/dashed.</p>
          <div class="row">
            {MARKS.map((mark) => (
              <Words {...drawn(figure, mark)} example={MARK_FIELDS[mark].example} />
            ))}
          </div>
        </Fold>
        <div class="row">
          <Button onPress={() => changeFigure(withoutMarks(figure))}>Clear the marks</Button>
        </div>
      </Card>
      <Card heading="Its look">
        <Words {...text(figure, "caption")} />
        <div class="row">
          <Menu {...bind("theme")} options={optionsOf(catalogue.themes)} />
          <Words {...text(figure, "width")} example="60mm or 800px" />
        </div>
        <Fold summary="More choices">
          <Tick {...bind("bottom")} />
          <Tick {...bind("no_labels")} />
          <Menu {...bind("language")} options={LANGUAGES} />
          <Words {...text(figure, "alt")} lines={2} />
          <Fonts fonts={state.fonts} />
        </Fold>
      </Card>
      <Card heading="For your article">
        <Copyable label="Alt text" action="Copy the alt text" text={made?.documents[0]?.board.alt ?? ""} />
        <Copyable
          label="The command that makes it"
          action="Copy the command"
          text={made?.commands[formats.includes(lastSaved) ? lastSaved : (formats[0] ?? "")] ?? ""}
        />
      </Card>
    </Frame>
  );
}
