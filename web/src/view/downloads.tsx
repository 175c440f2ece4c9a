// The list of what has been downloaded.

import type { VNode } from "preact";
import { isAFolder } from "../engine/jobs";
import {
  type Download,
  handedOut,
  hasItsSheets,
  hasMarksLeftOut,
  type History,
  isHandedOut,
  isInTheFile,
  overlapOf,
  runMark,
  standInFor,
} from "../state/downloads";
import { lacksItsKey } from "../state/keys";
import type { State } from "../state/state";
import { Button, Card, Tick } from "./fields";
import { DownloadButtons, saveFile, type Saver } from "./printing";
import { dispatch } from "./store";
import { capitalised, counted, labelOf } from "./words";

/** More of a unit's files than this are counted, and not named. */
const MOST_NAMED = 6;

function described({ number, title, order, taken, nouns, names }: Download): string {
  const { job } = order;
  const { page } = job.puzzles ?? job.print ?? job.lesson ?? job.unit ?? job.kit ?? {};
  const subject = job.puzzles?.game ?? job.kit?.game ?? job.print?.source;
  const seed = job.puzzles?.seed === undefined ? undefined : `seed ${job.puzzles.seed}`;
  const swaps = job.puzzles?.swap?.length ? counted(job.puzzles.swap.length, "swap") : undefined;
  const { count, level, kind = [] } = job.puzzles ?? {};
  const puzzles = [
    count && counted(Number(count), "puzzle"),
    level,
    ...kind.map((name) => labelOf(String(name)).toLowerCase()),
  ];
  const away = (job.puzzles ?? job.print)?.sheets?.absent?.length;
  const facts = [
    title.trim() || undefined,
    subject,
    ...puzzles,
    job.puzzles?.by_level ? "by level" : undefined,
    job.puzzles?.typed_marks?.length ? "after marks" : undefined,
    job.unit?.save_paper ? "on half the paper" : undefined,
    (job.puzzles ?? job.print)?.sheets?.text || job.lesson?.text ? "as text" : undefined,
    job.kit?.tactile ? "to feel" : undefined,
    job.unit?.pupil ?? job.print?.sheets?.pupil,
    away ? `without ${counted(away, "pupil")}` : undefined,
    seed,
    swaps,
    page?.paper && capitalised(String(page.paper)),
  ];
  const saved = nouns.filter((_, document) => taken.includes(document)).join(" and ");
  const ofAFolder = names.length > MOST_NAMED ? counted(names.length, "file") : names.map(labelOf).join(", ");
  const had = job.unit && isAFolder(order) ? ofAFolder : `the ${saved}`;
  return `${number}. ${facts.filter((fact) => fact !== undefined).join(", ")}. You have ${had}.`;
}

interface OverlapProps {
  download: Download;
  runs: readonly Download[];
  history: History;
}

function Overlap({ download, runs, history }: OverlapProps): VNode | null {
  const standIn = standInFor(download, runs, history);
  if (standIn !== undefined)
    return <p class="help">The history has these sheets once, as they are in download {standIn.number}.</p>;
  const other = overlapOf(download, runs, history);
  if (other === undefined) return null;
  if (other === "file")
    return <p class="help">An earlier run of the history has some of the same sheets. These are a run of their own.</p>;
  return (
    <p class="help">Download {other.number} has some of the same sheets. Untick one if you did not hand out both.</p>
  );
}

export function markHandedOut({ choices }: History, number: number, isIn: boolean): void {
  dispatch({ type: "changeHistory", change: { choices: { ...choices, [number]: isIn } } });
}

export function DownloadsCard({ state, saver }: { state: State; saver: Saver }): VNode | null {
  const downloads = state.downloads.filter(({ tab }) => tab === state.tab).reverse();
  const history = state.history.now;
  // The saved file may be the one that is open now, and only the teacher knows.
  const isInAnother = (download: Download): boolean =>
    download.edition !== history.edition &&
    !(download.number in history.choices) &&
    state.saved.includes(runMark(download));
  const tickLabel = (download: Download): string =>
    isInAnother(download) ? "Saved in a history already. Add it to this one too" : "Handed out, and so in the history";
  if (downloads.length === 0) return null;
  const runs = history.isKept ? handedOut(state.downloads, history) : [];
  return (
    <Card heading="Downloads">
      <p class="help">Each can be had again just as it was, until you close this page.</p>
      {downloads.map((download) => (
        <div key={download.number} class="stack download">
          <p>
            {described(download)}{" "}
            {lacksItsKey(download, state.downloads) && <strong>Its answers are not saved.</strong>}
          </p>
          <div class="row">
            <DownloadButtons printing={download} saver={saver} of={runMark(download)} />
            {download.sheets.length > 0 && download.tab === "worksheets" && (
              <Button
                spoken={`Set of download ${download.number}`}
                onPress={() => saver.run(() => saveFile(download, "yaml", 0))}
              >
                Set
              </Button>
            )}
          </div>
          {isInTheFile(download, history) && <p class="help">The history that is open has these sheets.</p>}
          {history.isKept && hasItsSheets(download) && !isInTheFile(download, history) && (
            <Tick
              label={tickLabel(download)}
              spoken={`${tickLabel(download)}: download ${download.number}`}
              value={isHandedOut(download, history)}
              onChange={(isIn) => markHandedOut(history, download.number, isIn)}
            />
          )}
          {hasMarksLeftOut(download, history) && (
            <p class="help">
              <strong>The marks that you entered for these sheets are out of the history too.</strong>
            </p>
          )}
          {history.isKept && <Overlap download={download} runs={runs} history={history} />}
        </div>
      ))}
    </Card>
  );
}
