// What the tabs that print have in common: a preview, saving, the page's choices, and the list of downloads.

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Format, Made, MadeDocument } from "../../generated/messages";
import { type Answer, printer } from "../engine/engine";
import { isAFolder, keyOf, type Order, Refusal } from "../engine/jobs";
import { type Choices, OFFERED, USUAL } from "../state/choices";
import { type Download, holds, isListed, type Printing } from "../state/downloads";
import {
  areSaved,
  hasAnySheets,
  isAheadOfItsSheets,
  mustWaitForItsSheets,
  numberedLike,
  sheetThatDoesNotFit,
} from "../state/keys";
import type { State } from "../state/state";
import { binder, Button, Card, Fold, Menu, type Option, optionsOf, Tick, Words } from "./fields";
import { Opener, save } from "./files";
import { dispatch, latest } from "./store";
import { capitalised, counted, languageLabel, worded } from "./words";
import { attempt, messagesOf, pauseForTyping, useWork, type Work } from "./work";

const LONGEST_STEM = 60;

/** Throws if the file is a key that would not fit the sheets that were saved. */
function checkTheKey(printing: Printing, made: Made, downloads: readonly Download[]): void {
  const refusal = (text: string): Refusal => {
    const hasEarlier = hasAnySheets(downloads) || downloads.some(({ unitSheets }) => unitSheets.length > 0);
    const earlier = hasEarlier ? ", or find the answers to your earlier ones under Downloads" : "";
    return new Refusal([{ text: [[text]], remedy: [[`download these sheets first${earlier}`]], isWarning: true }]);
  };
  const leavesSomeOut = "these answers leave out some of the sheets that you downloaded";
  if (made.document === 1 && mustWaitForItsSheets(printing, made.sheets, downloads)) {
    const isAPart = areSaved(made.sheets, 0, numberedLike(printing, downloads));
    throw refusal(isAPart ? leavesSomeOut : "these answers are for sheets that you have not downloaded");
  }
  const unfitting = sheetThatDoesNotFit([...made.unitAnswers, ...made.unitListed], downloads);
  if (unfitting === undefined) return;
  const ofThatWeek = made.unitAnswers.filter(({ week }) => week === unfitting.week);
  const saved = downloads.flatMap(({ unitSheets }) => unitSheets);
  if (ofThatWeek.length > 0 && holds(saved, ofThatWeek)) throw refusal(leavesSomeOut);
  const sheets = unfitting.week === null ? "the test" : `the sheets of week ${unfitting.week}`;
  const what = made.unitAnswers.length > 0 ? "answers" : "groups";
  throw refusal(`these ${what} do not fit ${sheets} that you downloaded, for other puzzles or other pupils`);
}

export const LANGUAGES = OFFERED.language.map((tags): Option => [tags, languageLabel(tags)]);
export const GAMES = optionsOf(OFFERED.game);
export const ABOUT_THE_GAMES =
  "Shisima, from Kenya, has three pieces a side, and is the simpler. Shax, from Somalia, has twelve.";

export function choiceBinder(state: State): ReturnType<typeof binder<Choices>> {
  return binder(state.choices[state.tab], (change) => dispatch({ type: "choose", change }));
}

type Preview = Answer<Made> & { format: Format };

export function usePreview(order: Order | undefined, format: Format, document = 0, page = 0): Work<Preview> {
  const key = order && keyOf(order);
  return useWork(
    order && {
      key: keyOf([key, document, page]),
      pause: pauseForTyping(),
      abandonment: { key: key ?? "", engine: printer },
      run: async (onProgress) => ({ ...(await printer.make(order, format, document, page, { onProgress })), format }),
    },
  );
}

export function readyWords(made: Made | undefined, words: string): string {
  if (made === undefined) return "Working…";
  const warnings = made.notes.filter((note) => note.isWarning).length;
  return warnings > 0 ? `${words} See ${counted(warnings, "note")} by the preview.` : words;
}

export function sizeOf(documents: readonly MadeDocument[]): string {
  const pages = documents.reduce((sum, one) => sum + one.pages, 0);
  const texts = documents.filter(({ isText }) => isText).length;
  if (texts === 0) return counted(pages, "page");
  return `${pages > 0 ? `${counted(pages, "page")} and ` : ""}${counted(texts, "text file")}`;
}

/** A saved file's name, and anything that the user must know of it. */
export type Outcome = string | [name: string, remark: string];

export interface Saver {
  /** What became of the last file, until the result is another. */
  words: string | undefined;
  run: (saving: () => Promise<Outcome>) => void;
}

function saidOf(outcome: Outcome): string {
  const [name, remark] = typeof outcome === "string" ? [outcome, ""] : outcome;
  return `Saved ${name} to your downloads. ${remark}`.trim();
}

export function useSaver(result: unknown): Saver {
  const key = keyOf([result]);
  const [last, setLast] = useState({ key: "", words: "" });
  const keyNow = useRef(key);
  keyNow.current = key;
  const run = (saving: () => Promise<Outcome>): void => {
    setLast({ key, words: "Saving…" });
    saving().then(
      (outcome) => setLast({ key, words: saidOf(outcome) }),
      (error: unknown) =>
        setLast({ key: keyNow.current, words: `Not saved. ${messagesOf(error).map(worded).join(" ")}` }),
    );
  };
  return { words: last.key === key ? last.words : undefined, run };
}

interface InHand {
  /** There is none while it could not be made. */
  printing: Printing | undefined;
  work: Work<Preview>;
  /** What the printing makes, once that is known. */
  made: Made | undefined;
  document: number;
  saver: Saver;
}

/** Nothing is made while there is other work to `waitFor`. */
export function usePrinting(state: State, printingOf: (state: State) => Printing, waitFor?: Work<unknown>): InHand {
  const asked = attempt(() => printingOf(state));
  const hindrance = waitFor ?? (asked.fault && asked);
  const printing = hindrance ? undefined : asked.value;
  const { document, page } = state.places[state.tab] ?? { document: 0, page: 0 };
  const preview = usePreview(printing?.order, "svg", document, page);
  const work = hindrance ? { phase: hindrance.phase, fault: hindrance.fault, last: preview.last } : preview;
  const saver = useSaver(printing?.order);
  const made = preview.value?.reply;
  return {
    printing: work.phase === "failed" ? undefined : printing,
    work,
    made,
    document: made?.document ?? document,
    saver,
  };
}

/** A title makes one week's files differ from another's. */
function stemOf({ tab, title }: Printing, made: Made): string {
  const words = title
    .slice(0, LONGEST_STEM)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  // The first file may have one pupil's name.
  const usual = made.documents[1]?.name.match(/^(.*)-answers$/)?.[1] ?? made.documents[0]?.name;
  return (tab === "worksheets" ? words?.join("-") : undefined) ?? usual ?? "";
}

let sheetsOnTheirWay: Promise<unknown> = Promise.resolve();

export function sheetsBeingSaved(): Promise<unknown> {
  return sheetsOnTheirWay;
}

/** Saves one file of the order as it was asked for, whatever is chosen meanwhile. */
export function saveFile(printing: Printing, format: Format, document: number): Promise<Outcome> {
  const saving = makeAndSave(printing, format, document);
  if (printing.tab === "worksheets") sheetsOnTheirWay = Promise.allSettled([sheetsOnTheirWay, saving]);
  return saving;
}

async function makeAndSave(printing: Printing, format: Format, document: number): Promise<Outcome> {
  const { reply, bytes } = await printer.make(printing.order, format, document, 0, { mustFinish: true });
  const { downloads, inSavedSets } = latest();
  // A key that is asked for by the number of its download or run is not mistaken for the one on the screen.
  const isByNumber = isListed(printing) || printing.order.job.puzzles?.reprint !== undefined;
  if (format === "own" && !isByNumber) checkTheKey(printing, reply, downloads);
  const ending = document === 0 ? "" : `-${printing.nouns[document] ?? ""}`;
  const { unit } = printing.order.job;
  const ofAUnit = format === "zip" ? unit?.source : reply.documents[document]?.name;
  const name = `${unit && isAFolder(printing.order) ? String(ofAUnit) : stemOf(printing, reply) + ending}.${reply.extension}`;
  save(name, bytes);
  if (format !== "yaml") {
    dispatch({ type: "downloaded", printing, document, file: reply });
    const isUnchecked = !isByNumber && isAheadOfItsSheets(reply, latest().downloads);
    if (isUnchecked)
      return [
        name,
        "Its sheets are not under Downloads, so check that it has the set code of each that you handed out.",
      ];
    const isInNoSet = document === 0 && inSavedSets.length > 0 && !holds(inSavedSets, reply.sheets);
    return isInNoSet ? [name, "The set that you saved is of other sheets. To keep these, save their set too."] : name;
  }
  dispatch({ type: "setSaved", printing, sheets: reply.sheets });
  const isOfOthers = hasAnySheets(downloads) && mustWaitForItsSheets(printing, reply.sheets, downloads);
  return isOfOthers ? [name, "It is not the sheets that you downloaded, whose set is under Downloads."] : name;
}

export function DownloadButtons({ printing, saver, of }: { printing: Printing; saver: Saver; of?: string }): VNode {
  const ofTheFirst = isAFolder(printing.order) ? "zip" : "pupils";
  return (
    <>
      {printing.nouns.map((noun, document) => (
        <Button
          class={document === 0 && of === undefined ? "chief" : ""}
          spoken={of === undefined ? undefined : `${capitalised(noun)} of ${of}`}
          onPress={() => saver.run(() => saveFile(printing, document === 0 ? ofTheFirst : "own", document))}
        >
          {of === undefined ? `Download ${noun}` : capitalised(noun)}
        </Button>
      ))}
    </>
  );
}

export function Fonts({ fonts }: Pick<State, "fonts">): VNode {
  const without = (name: string): State["fonts"] => latest().fonts.filter((font) => font.name !== name);
  return (
    <>
      <Opener sort="font" onRead={(font) => dispatch({ type: "fonts", fonts: [...without(font.name), font] })}>
        {fonts.map(({ name }) => (
          <Button onPress={() => dispatch({ type: "fonts", fonts: without(name) })}>Stop using {name}</Button>
        ))}
      </Opener>
      <p class="help">For a name or title in a script that will not print, such as Amharic or Chinese.</p>
    </>
  );
}

interface PageCardProps {
  state: State;
  /** A screen or a text has no paper and no large print. */
  isOnPaper?: boolean;
  children?: ComponentChildren;
  more?: ComponentChildren;
}

export function PageCard({ state, isOnPaper = true, children, more }: PageCardProps): VNode {
  const bind = choiceBinder(state);
  return (
    <Card heading="The page">
      <Words {...bind("title")} example="The usual title" />
      <div class="row">
        {isOnPaper && <Menu {...bind("paper")} options={optionsOf(OFFERED.paper)} />}
        <Menu {...bind("language")} options={LANGUAGES} />
      </div>
      {bind("language").value !== USUAL.language && (
        <p class="help">Somali and Swahili are machine translations, awaiting a speaker.</p>
      )}
      {isOnPaper && <Tick {...bind("large_print")} />}
      {children}
      <Fold summary="More choices">
        {more}
        <Fonts fonts={state.fonts} />
      </Fold>
    </Card>
  );
}
