// A run's marks, typed here or in a spreadsheet, and the page of the term.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Grid, Message } from "../../generated/messages";
import { clerk, printer } from "../engine/engine";
import { type Given, keyOf } from "../engine/jobs";
import { runMark, runNames } from "../state/downloads";
import { historyOrder, runPrinting } from "../state/orders";
import type { State } from "../state/state";
import { Button, Card, Menu, type Option, PRIVATE_TEXT } from "../view/fields";
import { FileButton, save } from "../view/files";
import { Fault } from "../view/frame";
import { DownloadButtons, type Outcome, type Saver } from "../view/printing";
import { dispatch } from "../view/store";
import { LABELS, worded } from "../view/words";
import { messagesOf, useWork } from "../view/work";

/** A grid's marks lie between its columns for the name and the sheet, and its column for notes. */
const FIRST_MARK = 2;
/** The library writes this for the total of a row that was left empty. */
const AWAY = "away";

interface Run {
  name: string;
  number: number;
  grid: Grid;
}

function marksOf(row: readonly string[] = []): string[] {
  return row.slice(FIRST_MARK, -1);
}

function withoutAway(row: readonly string[]): string[] {
  return row.map((cell, column) => (column >= FIRST_MARK && cell === AWAY ? "" : cell));
}

function hasAMark(row?: readonly string[]): boolean {
  return marksOf(row).some((mark) => mark.trim() !== "");
}

/** A late pupil's sheet is a run of its own. */
function onlyPupilOf({ rows: [, first, ...others] }: Grid): string | undefined {
  return others.length === 0 ? first?.[0] : undefined;
}

function hasMarks({ rows }: Grid): boolean {
  return rows.slice(1).some(hasAMark);
}

/** The library leaves a pupil's marks alone if their row is empty. Here a row that was emptied means that they were away. */
function withEmptiedRowsAway(typed: Grid, before: Grid): Grid {
  const rows = typed.rows.map((row, place) => {
    const isEmptied = !hasAMark(row) && hasAMark(before.rows[place]);
    return isEmptied ? row.map((cell, column) => (column === row.length - 2 ? AWAY : cell)) : row;
  });
  return { ...typed, rows };
}

/** The runs whose sheets have names, once any further marks have joined the history's own. */
async function runsOf(state: State, further: { grid?: Grid; file?: Given } = {}): Promise<Run[]> {
  const { job, files } = historyOrder(state);
  const { grid, file } = further;
  const request = {
    ...job.term,
    typed_marks: [...job.term.typed_marks, ...(grid ? [grid] : [])],
    from_marks: file ? [file.name] : [],
  };
  const { reply } = await clerk.call("grids", request, { files: file ? [...files, file] : files });
  const names = runNames(reply.length, state.downloads, state.history.now);
  return reply.flatMap((one, place) => (one ? [{ name: names[place] ?? "", number: place + 1, grid: one }] : []));
}

function MarksTable({ grid, onChange }: { grid: Grid; onChange: (grid: Grid) => void }): VNode {
  const [headings, ...pupils] = grid.rows;
  const questions = marksOf(headings);
  const write = (row: string[], question: number, mark: string): void => {
    const marked = withoutAway(row);
    marked[FIRST_MARK + question] = mark;
    onChange({ ...grid, rows: grid.rows.map((other) => (other === row ? marked : other)) });
  };
  return (
    <div class="marks">
      <table>
        <tr>
          <th scope="col">Name</th>
          {questions.map((question) => (
            <th scope="col">{question}</th>
          ))}
        </tr>
        {pupils.map((row) => (
          <tr>
            <th scope="row" translate={false}>
              {row[0]}
            </th>
            {marksOf(row).map((mark, question) => (
              <td>
                <input
                  {...PRIVATE_TEXT}
                  type="text"
                  inputmode="numeric"
                  aria-label={`${row[0] ?? ""}: ${questions[question] ?? ""}`}
                  value={mark}
                  onInput={(event) => write(row, question, event.currentTarget.value)}
                />
              </td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}

async function saveGrid(grid: Grid, number: number): Promise<string> {
  const name = `marks-run-${number}.csv`;
  // An empty row means the same, and does not replace a late mark that is entered before the grid comes back.
  save(name, (await clerk.call("writeGrid", { ...grid, rows: grid.rows.map(withoutAway) })).bytes);
  return name;
}

async function saveTerm(state: State): Promise<Outcome> {
  const { reply, bytes } = await printer.make(historyOrder(state), "pdf", 0, 0, { mustFinish: true });
  const name = `${reply.documents[0]?.name ?? ""}.pdf`;
  save(name, bytes);
  const hasDrafts = Object.keys(state.history.now.drafts).length > 0;
  const lacking = hasDrafts ? ["It lacks the marks that are not entered yet."] : [];
  return [name, [...lacking, ...reply.notes.map(worded)].join(" ")];
}

export function MarksCard({ state, saver }: { state: State; saver: Saver }): VNode | null {
  const history = state.history.now;
  const work = useWork({ key: keyOf(historyOrder(state)), run: () => runsOf(state) });
  const [choice, setChoice] = useState({ offer: "", name: "" });
  const [refusal, setRefusal] = useState<{ draft?: Grid; fault?: Message[] }>({});
  const runs = work.value ?? work.last ?? [];
  const isADownload = (name: string): boolean => state.downloads.some((one) => runMark(one) === name);
  // A choice of run lasts until there are other runs to choose from.
  const offer = keyOf([history.edition, runs.map(({ name }) => name)]);
  const setChosen = (name: string): void => setChoice({ offer, name });
  // Sheets that were downloaded just now have not come back yet, so last week's come first until they are marked.
  const inTheFile = runs.filter(({ name }) => !isADownload(name));
  const lastWeeks = inTheFile.filter(({ grid }) => onlyPupilOf(grid) === undefined).at(-1) ?? inTheFile.at(-1);
  const run =
    runs.find(({ name }) => choice.offer === offer && name === choice.name) ??
    runs.find(({ name }) => name in history.drafts) ??
    (lastWeeks && !hasMarks(lastWeeks.grid) ? lastWeeks : runs.at(-1));
  if (run === undefined) return null;
  const draft = history.drafts[run.name];
  const again = work.value && runPrinting(state, run.number);
  const enter = async (further: { grid?: Grid; file?: Given }): Promise<void> => {
    const [before, after] = [await runsOf(state), await runsOf(state, further)];
    const marked = after.find(({ grid }, place) => keyOf(grid) !== keyOf(before[place]?.grid));
    if (marked === undefined && further.grid !== undefined)
      dispatch({ type: "typeMarks", run: run.name, draft: undefined });
    if (marked === undefined) return;
    // The file goes on top of marks that were typed for the same run, and does not drop them.
    const typed = history.drafts[marked.name];
    if (further.grid === undefined && typed !== undefined)
      return enter({
        ...further,
        grid: withEmptiedRowsAway(typed, before.find(({ name }) => name === marked.name)?.grid ?? typed),
      });
    dispatch({ type: "marksEntered", from: history, run: marked.name, grid: marked.grid });
    setChosen(marked.name);
  };
  const type = (grid: Grid): void => {
    if (work.value === undefined) return;
    dispatch({ type: "typeMarks", run: run.name, draft: keyOf(grid) === keyOf(run.grid) ? undefined : grid });
  };
  const option = ({ name, number, grid }: Run): Option => {
    const standing = name in history.drafts ? "marks not entered" : hasMarks(grid) ? "marked" : "not marked";
    const facts = [
      `Run ${number}`,
      grid.title,
      onlyPupilOf(grid) ?? null,
      isADownload(name) ? `today’s ${name}` : null,
    ];
    return [name, `${facts.filter((fact) => fact !== null).join(", ")}: ${standing}`];
  };
  return (
    <Card heading={LABELS.typed_marks}>
      <p class="help">
        Give each question’s mark, which on a worksheet is 1 or 0, or give the total alone. Leave a row empty for a
        pupil who was away. Those with four fifths or more move up, and those with under half get the kinds that they
        missed again.
      </p>
      <Menu label="Sheets to mark" options={runs.map(option)} value={run.name} onChange={setChosen} />
      {again && (
        <div class="row">
          <p class="help">Download run {run.number} again:</p>
          <DownloadButtons printing={again} saver={saver} of={`run ${run.number}`} />
        </div>
      )}
      <MarksTable grid={draft ?? run.grid} onChange={type} />
      <div class="row">
        <Button
          class={draft && "chief"}
          isAllowed={draft !== undefined}
          onPress={() =>
            draft &&
            enter({ grid: withEmptiedRowsAway(draft, run.grid) }).catch((error: unknown) =>
              setRefusal({ draft, fault: messagesOf(error) }),
            )
          }
        >
          Enter these marks
        </Button>
        <Button isAllowed={runs.some(({ grid }) => hasMarks(grid))} onPress={() => saver.run(() => saveTerm(state))}>
          Download the term’s page
        </Button>
      </div>
      <Fault messages={draft && refusal.draft === draft ? refusal.fault : undefined} />
      <p class="help">Or fill in the grid of run {run.number} in a spreadsheet.</p>
      <FileButton label={LABELS.from_marks} open={(file) => enter({ file })}>
        <Button onPress={() => saver.run(() => saveGrid(draft ?? run.grid, run.number))}>{LABELS.marks}</Button>
      </FileButton>
    </Card>
  );
}
