// The class list, to paste or open, and then to check and correct.

import type { ComponentChildren, VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { clerk } from "../engine/engine";
import { type Given, keyOf } from "../engine/jobs";
import { asPupil, type Class, classMark, type Finder, namedRows, namesOf, NO_CLASS } from "../state/class";
import { worksheetOf } from "../state/orders";
import type { State } from "../state/state";
import { AtFault, Button, Card, Fold, Menu, type Option, Tick, Words } from "./fields";
import { pick, read, save } from "./files";
import { Fault, Notes, UndoButtons } from "./frame";
import { choiceBinder, type Saver } from "./printing";
import { Pupils } from "./pupils";
import { dispatch } from "./store";
import { LABELS, named } from "./words";
import { pauseForTyping, useWork, type Work } from "./work";

export const CLASS_HEADING = "Pupils’ names";

/** Reads pasted names. Nothing can be printed for the class until that is done. */
export function usePastedClass({ pasted, finder, rows }: Class): Work<unknown> | undefined {
  const run = async (): Promise<void> => {
    const found = await read("roster", { name: "your list", contents: pasted }, finder);
    dispatch({ type: "pasteRead", text: pasted, finder, found });
  };
  const work = useWork(rows === undefined ? { key: keyOf([pasted, finder]), run } : undefined);
  if (rows !== undefined) return undefined;
  return work.phase === "failed" ? work : { phase: "working" };
}

async function saveClass(saved: Class): Promise<string> {
  const { bytes } = await clerk.call("writeClass", namedRows(saved).map(asPupil));
  save("class.csv", bytes);
  dispatch({ type: "saved", marks: [classMark(saved)] });
  return "class.csv";
}

/** A file that has been chosen is no part of the state until it has been read whole. */
interface Offer {
  file: Promise<Given>;
  finder: Finder;
  number: number;
}

export function WhosePages({ state, names }: { state: State; names: readonly string[] }): VNode {
  const choice = choiceBinder(state)("pupil");
  const pupils = [...new Set(names)].map((name): Option => [name, name]);
  const value = names.includes(choice.value) ? choice.value : "";
  return <Menu {...choice} value={value} options={[["", "The whole class"], ...pupils]} />;
}

export function ClassCard({
  state,
  saver,
  children,
}: {
  state: State;
  saver: Saver;
  children?: ComponentChildren;
}): VNode {
  const { now } = state.class;
  const [offer, setOffer] = useState<Offer | undefined>(undefined);
  const take = async ({ file: picked, finder }: Offer, isWanted: () => boolean): Promise<void> => {
    const file = await picked;
    const found = await read("roster", file, finder);
    if (!isWanted()) return;
    setOffer(undefined);
    dispatch({ type: "classOpened", file, finder, found });
  };
  const opening = useWork(
    offer && { key: String(offer.number), pause: pauseForTyping(), run: (_, isWanted) => take(offer, isWanted) },
  );
  const makeOffer = (file: Promise<Given>, finder: Finder): void =>
    setOffer({ file, finder, number: performance.now() });
  const atFault = useContext(AtFault);
  const asksForHelp = named(opening.fault).length > 0;
  const finder = offer?.finder ?? now.finder;
  const find = (change: Partial<Finder>): void => {
    const file = offer?.file ?? (now.file && Promise.resolve(now.file));
    if (file === undefined) dispatch({ type: "paste", text: now.pasted, finder: { ...finder, ...change } });
    else makeOffer(file, { ...finder, ...change });
  };
  const paste = (text: string): void => {
    setOffer(undefined);
    dispatch({ type: "paste", text, finder: text === "" ? NO_CLASS.finder : now.finder });
  };
  const hasSource = now.file !== undefined || now.pasted !== "";
  const hasRows = now.rows !== undefined && now.rows.length > 0;
  const givesWayToASet = state.tab === "worksheets" && worksheetOf(state).setsPupils.length > 0;
  const isFinding = offer !== undefined && (asksForHelp || offer.finder !== NO_CLASS.finder);
  const finderFields = (
    <>
      <div class="row">
        <Words
          label={LABELS.name_column}
          example="2, or 2,1"
          value={finder.columns}
          onChange={(columns) => find({ columns })}
        />
        <Words label={LABELS.rows} example="2-31" value={finder.rows} onChange={(rows) => find({ rows })} />
      </div>
      <Words label={LABELS.sheet} value={finder.sheet} onChange={(sheet) => find({ sheet })} />
    </>
  );
  return (
    <Card heading={CLASS_HEADING}>
      {/* Once names are corrected their source is put away, since reading it again would replace the corrections. */}
      {now.file === undefined && !now.isCorrected && (
        <>
          <p class="help">
            For a named sheet each, paste the names, or open a spreadsheet or a text file. They never leave this device.
          </p>
          <Words
            label="Paste or type the names"
            example="One pupil on each line"
            lines={4}
            value={now.pasted}
            onChange={paste}
          />
        </>
      )}
      {now.file && <p class="help">From {now.file.name}.</p>}
      <div class="opener" aria-busy={opening.phase === "working"}>
        <div class="row">
          <Button onPress={() => pick((file) => makeOffer(file, NO_CLASS.finder))}>{LABELS.roster}</Button>
          {hasRows && <Button onPress={() => saver.run(() => saveClass(now))}>Save the class</Button>}
          {(hasSource || hasRows) && <Button onPress={() => dispatch({ type: "clearClass" })}>Clear the class</Button>}
          {state.class.past.length + state.class.future.length > 0 && <UndoButtons of="class" steps={state.class} />}
        </div>
        <Fault messages={opening.fault} />
      </div>
      <Notes notes={now.notes} />
      {(isFinding || (hasSource && !now.isCorrected)) && (
        <Fold summary="If names are missed">
          <AtFault.Provider value={offer ? named(opening.fault) : atFault}>{finderFields}</AtFault.Provider>
        </Fold>
      )}
      {hasRows && (
        <>
          <Tick
            label="Print for each pupil"
            value={now.isUsed}
            onChange={(isUsed) => dispatch({ type: "useClass", isUsed })}
          />
          {children}
          {now.isUsed && !givesWayToASet && <WhosePages state={state} names={namesOf(now)} />}
          <Pupils rows={now.rows ?? []} />
        </>
      )}
    </Card>
  );
}
