// What a teacher keeps for next time: the history, the set, or a link.

import type { VNode } from "preact";
import { clerk } from "../engine/engine";
import { seedName } from "../state/choices";
import {
  handedOut,
  historyMarks,
  isOfOthers,
  isSavedAsItIs,
  marksIn,
  overlapOf,
  type Printing,
  runMark,
} from "../state/downloads";
import { inAnotherHistory } from "../state/histories";
import { lookOf } from "../state/link";
import { addressOf, historyOrder, worksheetOf } from "../state/orders";
import type { State } from "../state/state";
import { unsavedHistories } from "../state/unsaved";
import { markHandedOut } from "../view/downloads";
import { Button, Card, Fold, Tick, Words } from "../view/fields";
import { Copyable, Opener, save } from "../view/files";
import { UndoButtons } from "../view/frame";
import { type Outcome, saveFile, sheetsBeingSaved, type Saver } from "../view/printing";
import { dispatch, latest } from "../view/store";
import { counted, LABELS } from "../view/words";

/** Sheets that were asked for just before it go into it. */
export async function saveHistory(asked: State): Promise<Outcome> {
  await sheetsBeingSaved();
  const state = { ...asked, downloads: latest().downloads };
  const { job, files } = historyOrder(state);
  const { bytes } = await clerk.call("writeHistory", job.term, { files });
  save(job.term.source, bytes);
  dispatch({ type: "saved", marks: historyMarks(state.downloads, state.history.now) });
  const hasDrafts = Object.keys(state.history.now.drafts).length > 0;
  const lacking = [
    ...(hasDrafts ? ["the marks that are not entered yet"] : []),
    ...inAnotherHistory(state).map(runMark),
  ];
  const lack = lacking.length > 0 ? `It lacks ${lacking.join(" and ")}.` : "";
  return [job.term.source, `${lack} ${aboutOverlaps(state)}`.trim()];
}

/** Only the teacher knows whether another name in a row is a correction or another child. */
function aboutOverlaps({ downloads, history: { now } }: State): string {
  const runs = handedOut(downloads, now);
  const numbers = runs.filter((one) => typeof overlapOf(one, runs, now) === "object").map(({ number }) => number);
  if (numbers.length === 0) return "";
  return `Downloads ${numbers.join(" and ")} share some sheets. Under Downloads, untick any that you did not hand out.`;
}

function aboutTheHistory({ downloads, saved, history: { now } }: State): string {
  const added = handedOut(downloads, now).length;
  const gains = [
    ...(added > 0 ? [counted(added, "download")] : []),
    ...(marksIn(downloads, now).length > 0 ? ["marks"] : []),
  ];
  const opening = now.file === undefined ? "This is a new history." : `The file in use is ${now.file.name}.`;
  if (gains.length === 0) return `${opening} The sheets that you download are added to it.`;
  const advice = isSavedAsItIs(downloads, now, saved) ? "is saved" : "is not saved yet";
  return `${opening} It has gained ${gains.join(" and ")}, and ${advice}. Next time, open both it and the class.`;
}

export function KeepingCard({ state, printing, saver }: { state: State; printing?: Printing; saver: Saver }): VNode {
  const { history } = state;
  const choices = state.choices.worksheets;
  const { areNew, pupils, source } = worksheetOf(state);
  const overlaps = history.now.isKept ? aboutOverlaps(state) : "";
  const earlier = unsavedHistories(state).filter((one) => one !== history.now);
  return (
    <Card heading="For next time">
      <Tick
        label="Keep a history, so that nobody meets a puzzle twice"
        value={history.now.isKept}
        onChange={(isKept) => dispatch({ type: "changeHistory", change: { isKept } })}
      />
      {history.now.isKept && <p class="help">{aboutTheHistory(state)}</p>}
      {overlaps !== "" && (
        <p class="help">
          <strong>{overlaps}</strong>
        </p>
      )}
      {history.now.isKept &&
        inAnotherHistory(state).map(({ number }) => (
          <div key={number} class="row">
            <p class="help">
              <strong>Download {number} is for this class, but is not in this history.</strong>
            </p>
            <Button spoken={`Add it: download ${number}`} onPress={() => markHandedOut(history.now, number, true)}>
              Add it
            </Button>
          </div>
        ))}
      {earlier.map(({ edition, file }) => (
        <div key={edition} class="row">
          <p class="help">
            <strong>{file?.name ?? "Another history that you began"} has sheets or marks that are not saved.</strong>
          </p>
          <Button onPress={() => dispatch({ type: "historyResumed", edition })}>Go back to it</Button>
        </div>
      ))}
      <Opener sort="history" onRead={(file, found) => dispatch({ type: "historyOpened", file, ...found })}>
        {history.past.length + history.future.length > 0 && <UndoButtons of="history" steps={history} />}
      </Opener>
      {history.now.isKept && (history.now.file !== undefined || handedOut(state.downloads, history.now).length > 0) && (
        <div class="row">
          <Button onPress={() => dispatch({ type: "historyOpened" })}>{LABELS.new_history}</Button>
          {isOfOthers(history.now, pupils, state.downloads) && (
            <Button
              onPress={() =>
                dispatch({ type: "changeHistory", change: { joined: [...history.now.joined, ...pupils] } })
              }
            >
              {LABELS.shared_history}
            </Button>
          )}
        </div>
      )}
      <p class="help">A saved set prints these same sheets another day.</p>
      <Opener
        sort="set"
        onRead={(file, { printedWith, ...facts }) =>
          dispatch({ type: "sourceOpened", source: { file, ...facts }, look: lookOf(printedWith) })
        }
      >
        <Button
          isAllowed={printing !== undefined}
          onPress={() => printing && saver.run(() => saveFile(printing, "yaml", 0))}
        >
          Save this set
        </Button>
      </Opener>
      <Fold summary="Share a link">
        <Copyable
          label="A link to these choices"
          action="Copy the link"
          text={location.href.replace(/#.*|$/, addressOf(state))}
        />
        <p class="help">
          It never holds a name or a title.{" "}
          {source === undefined
            ? "The seed is the number that picks the puzzles, so without a class or a history the link gives these same ones."
            : "It cannot hold these puzzles, which come from a file. To share them, save this set."}
        </p>
        {areNew && (
          <Words
            label={LABELS.seed}
            isNumber
            value={choices[seedName(choices)]}
            onChange={(text) => dispatch({ type: "typeSeed", text })}
          />
        )}
      </Fold>
    </Card>
  );
}
