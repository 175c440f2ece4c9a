// Puzzle sheets, tests, booklets and slides, each with its key.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Made } from "../../generated/messages";
import { catalogue, gameCalled, Refusal } from "../engine/jobs";
import { OFFERED, OPENED, seedName } from "../state/choices";
import { isOfOthers, type Printing } from "../state/downloads";
import { areSaved } from "../state/keys";
import { drawKey, mayRepeatTheHistory, wholeNoun, worksheetOf, worksheetPrinting } from "../state/orders";
import type { State } from "../state/state";
import { CLASS_HEADING, ClassCard, usePastedClass, WhosePages } from "../view/class-card";
import { Button, Card, Chips, Fold, Menu, type Option, optionsOf, Segments, Tick, Words } from "../view/fields";
import { DownloadsCard } from "../view/downloads";
import { Frame } from "../view/frame";
import {
  ABOUT_THE_GAMES,
  choiceBinder,
  DownloadButtons,
  GAMES,
  PageCard,
  readyWords,
  sizeOf,
  usePrinting,
} from "../view/printing";
import { dispatch, freshSeed } from "../view/store";
import { sectionOf, Viewer } from "../view/viewer";
import { capitalised, LABELS } from "../view/words";
import { KeepingCard, saveHistory } from "./keeping";
import { MarksCard } from "./marks";

const FORMS = optionsOf(OFFERED.form, {
  "": "A worksheet",
  test: LABELS.test,
  booklet: LABELS.booklet,
  impose: LABELS.impose,
  markdown: "A magazine column, in Markdown",
  latex: "A magazine column, in LaTeX",
});

const GLOSSARY =
  "Suran: make three in a line. Oodan: let a boxed-in player move. Irmaan: a piece that captures by going back and forth. " +
  "Take: win a piece. Hold: lose none. Remove: choose the first piece to come off a full board.";

function NewPuzzles({ state }: { state: State }): VNode {
  const bind = choiceBinder(state);
  const game = gameCalled(bind("game").value);
  const { before, after } = state.replaced[seedName(state.choices.worksheets)];
  return (
    <>
      <Segments {...bind("game")} options={GAMES} />
      <p class="help">{ABOUT_THE_GAMES}</p>
      <div class="row">
        <Menu {...bind("level")} options={optionsOf(OFFERED.level, { "": "Easy to hard" })} />
        <Words {...bind("count")} isNumber />
      </div>
      <Fold summary="Choose kinds or ideas">
        <p class="help">Choose those that you have taught. With none chosen, you get a mix.</p>
        <Chips {...bind("kind")} options={optionsOf(game.kinds)} />
        {game.hasFewPuzzles ? <Tick {...bind("allow_copies")} /> : <p class="help">{GLOSSARY}</p>}
        <Chips {...bind("idea")} options={game.ideas.map(({ name, title }) => [name, title])} />
      </Fold>
      <div class="row">
        <Button onPress={() => dispatch({ type: "newPuzzles", seed: freshSeed() })}>New puzzles</Button>
        <Button isAllowed={before.length > 0} onPress={() => dispatch({ type: "otherPuzzles", direction: "before" })}>
          The puzzles before
        </Button>
        {after.length > 0 && (
          <Button onPress={() => dispatch({ type: "otherPuzzles", direction: "after" })}>The puzzles after</Button>
        )}
      </div>
    </>
  );
}

function PuzzlesCard({ state }: { state: State }): VNode {
  const bind = choiceBinder(state);
  const { areNew, isSheets, setsPupils } = worksheetOf(state);
  const hasClass = state.class.now.isUsed && state.class.now.rows?.length !== 0;
  const sets: Option[] = [
    ["", "None: make new puzzles"],
    ...catalogue.sets.map((set): Option => [set.name, set.title]),
  ];
  if (state.source) sets.push([OPENED, state.source.game ? "The chances missed in your game" : state.source.file.name]);
  return (
    <Card heading="Puzzles">
      <Menu {...bind("form")} options={FORMS} />
      {hasClass && !isSheets && (
        <p class="help">A booklet, slides or a column are the same for everyone, and have no pupils’ names.</p>
      )}
      {areNew && <NewPuzzles state={state} />}
      <Menu {...bind("ready_made")} options={sets} />
      {!areNew && state.history.now.isKept && (
        <p class="help">A set is printed whole, even if the history says that pupils have had it.</p>
      )}
      <p class="help">
        {setsPupils.length > 0
          ? "This set has its own pupils, so the class below is not used."
          : catalogue.sets.find(({ name }) => name === bind("ready_made").value)?.description}
      </p>
      {setsPupils.length > 0 && <WhosePages state={state} names={setsPupils} />}
    </Card>
  );
}

/** Its place among all that were dealt. Those who are away have no pages, and those who read text have a file each. */
function sheetInView(state: State, made: Made): number {
  const { rows, isText } = worksheetOf(state);
  const isAText = made.documents[made.document]?.isText === true;
  const alike = rows.flatMap(({ isAway, text }, place) =>
    !isAway && (isText || text === true) === isAText ? [place] : [],
  );
  const textsBefore = made.documents.filter((one, place) => one.isText && place !== 1 && place < made.document);
  const onPaper = made.sheets.length > 1 ? sectionOf(made) : 0;
  const section = isAText ? textsBefore.length : onPaper;
  return alike[section] ?? section;
}

function Swapper({ state, made, isCurrent }: { state: State; made: Made; isCurrent: boolean }): VNode {
  const [chosen, setChosen] = useState("1");
  const count = made.puzzlesOnASheet;
  const number = Math.min(Number(chosen), count);
  const swaps = state.swaps[drawKey(state)] ?? [];
  const sheet = sheetInView(state, made);
  const options = optionsOf(Array.from({ length: count }, (_, index) => String(index + 1)));
  return (
    <div class="swaps">
      <Menu label={LABELS.swap} isInline options={options} value={String(number)} onChange={setChosen} />
      <Button
        isAllowed={isCurrent}
        onPress={() => dispatch({ type: "swaps", numbers: [...swaps, sheet * count + number] })}
      >
        Swap
      </Button>
      <Button
        spoken="Undo the last swap"
        isAllowed={swaps.length > 0}
        onPress={() => dispatch({ type: "swaps", numbers: swaps.slice(0, -1) })}
      >
        Undo
      </Button>
    </div>
  );
}

function wordsOn(made: Made | undefined, state: State): string {
  const { downloads, history } = state;
  if (worksheetOf(state).isColumn) return readyWords(made, "Ready: the column and its figures, as a zip.");
  if (history.now.isKept && Object.keys(history.now.drafts).length > 0)
    return readyWords(made, "Some marks are typed but not entered, so these sheets do not follow them.");
  const documents = made?.documents ?? [];
  const answers = documents[1];
  const handed = downloads.filter(({ tab, taken }) => tab === "worksheets" && taken.includes(0));
  const same = handed.find((one) => made && areSaved(made.sheets, 0, [one]));
  const ofAnswers = documents.some(({ isText }) => isText) ? "the answers" : `${answers?.pages ?? 0} of answers`;
  const size = `Ready: ${sizeOf(documents.filter((one) => one !== answers))}${answers ? `, and ${ofAnswers}` : ""}.`;
  if (made && same && made.sheets.length < same.sheets.length)
    return readyWords(
      made,
      `${size} These are some of the sheets of download ${same.number}, whose whole key is under Downloads.`,
    );
  if (same !== undefined) return readyWords(made, `${size} These are the puzzles of download ${same.number}.`);
  if (made && areSaved(made.sheets, 0, handed))
    return readyWords(made, `${size} You have downloaded all these sheets.`);
  if (mayRepeatTheHistory(state))
    return readyWords(
      made,
      "Ready. You chose these before your last download, and only “New puzzles” are sure not to repeat it.",
    );
  if (handed.length === 0) return readyWords(made, size);
  return readyWords(made, "Ready. These are not the sheets that you downloaded, whose answers are under Downloads.");
}

/** Sheets that were dealt against another class's history would miss their own pupils' puzzles and marks. */
function printingForTheHistory(state: State): Printing {
  const printing = worksheetPrinting(state);
  const history = state.history.now;
  if (!history.isKept || !isOfOthers(history, printing.pupils, state.downloads)) return printing;
  const text = `${history.file?.name ?? "the history"} is for other pupils, and not this class`;
  const [open, start, share] = [{ setting: "history" }, { setting: "new_history" }, { setting: "shared_history" }];
  const remedy = ["if it is the wrong history, use ", open, " or ", start, "; if it is the right one, press ", share];
  throw new Refusal([{ text: [[text]], remedy: [remedy], isWarning: true }]);
}

export function Worksheets({ state }: { state: State }): VNode {
  const bind = choiceBinder(state);
  const { areNew, isBook, isSheets, isColumn, isOnPaper, applies } = worksheetOf(state);
  const reading = usePastedClass(state.class.now);
  const { printing, work, made, saver, document } = usePrinting(
    state,
    printingForTheHistory,
    isSheets ? reading : undefined,
  );
  const shown = work.last?.reply;
  const { form } = state.choices.worksheets;
  const labels = isSheets
    ? [`${capitalised(form || "sheet")}${(shown?.sheets.length ?? 1) > 1 ? "s" : ""}`, "Answers"]
    : [capitalised(wholeNoun(worksheetOf(state)))];
  const ticks = (["hints", "handout", "no_stars", "stars", "duplex", "full_key"] as const).filter(
    (name) => applies[name],
  );
  return (
    <Frame
      tab="worksheets"
      work={work}
      words={saver.words ?? wordsOn(made, state)}
      jumps={[
        "Puzzles",
        CLASS_HEADING,
        state.downloads.some(({ tab }) => tab === "worksheets") ? "Downloads" : "The page",
      ]}
      result={
        <Viewer shown={work.last} document={document} labels={labels}>
          {shown && areNew && !isBook && (isColumn || document !== 1) && (
            <Swapper state={state} made={shown} isCurrent={made !== undefined} />
          )}
        </Viewer>
      }
      actions={
        <>
          {printing && <DownloadButtons printing={printing} saver={saver} />}
          {state.history.now.isKept && (
            <Button onPress={() => saver.run(() => saveHistory(state))}>Save history</Button>
          )}
        </>
      }
    >
      <PuzzlesCard state={state} />
      <ClassCard state={state} saver={saver}>
        {applies.by_level && <Tick {...bind("by_level")} />}
      </ClassCard>
      <PageCard
        state={state}
        isOnPaper={isOnPaper}
        more={
          <div class="row">
            {applies.per_page && (
              <Menu {...bind("per_page")} options={optionsOf(OFFERED.per_page, { "": "As fits best" })} />
            )}
            {applies.versions && <Words {...bind("versions")} isNumber example="1" />}
          </div>
        }
      >
        {isSheets && <Tick {...bind("text")} />}
        {ticks.map((name) => (
          <Tick key={name} {...bind(name)} />
        ))}
      </PageCard>
      <KeepingCard state={state} printing={printing} saver={saver} />
      {state.history.now.isKept && <MarksCard state={state} saver={saver} />}
      <DownloadsCard state={state} saver={saver} />
    </Frame>
  );
}
