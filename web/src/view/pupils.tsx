// The pupils as they were read, to check and correct.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { catalogue } from "../engine/jobs";
import type { Row } from "../state/class";
import { Button, type Option, optionsOf, PRIVATE_TEXT, Tick } from "./fields";
import { LANGUAGES } from "./printing";
import { dispatch } from "./store";
import { counted, languageLabel } from "./words";

const LEVELS = optionsOf(["", ...catalogue.levels], { "": "Usual level" });

function Pupil({ row, index, showsNeeds }: { row: Row; index: number; showsNeeds: boolean }): VNode {
  const whose = `pupil ${index + 1}`;
  const correct = (change: Partial<Row>): void => dispatch({ type: "correct", index, change });
  const languages: Option[] = [["", "Usual language"], ...LANGUAGES];
  if (row.language !== null && !languages.some(([tags]) => tags === row.language)) {
    languages.push([row.language, languageLabel(row.language)]);
  }
  const menu = (name: "level" | "language", label: string, options: readonly Option[]): VNode => (
    <select
      aria-label={label}
      value={row[name] ?? ""}
      onInput={(event) => correct({ [name]: event.currentTarget.value || null })}
    >
      {options.map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
  return (
    <li class={row.isAway ? "left-out" : ""}>
      <input
        {...PRIVATE_TEXT}
        type="text"
        aria-label={`Name of ${whose}`}
        value={row.name}
        onInput={(event) => correct({ name: event.currentTarget.value })}
      />
      <Button
        spoken={`${row.isAway ? "Bring back" : "Leave out"} ${whose}`}
        onPress={() => correct({ isAway: !row.isAway })}
      >
        {row.isAway ? "+" : "×"}
      </Button>
      {showsNeeds && !row.isAway && (
        <div class="needs">
          {menu("level", `Level of ${whose}`, LEVELS)}
          {menu("language", `Language of ${whose}`, languages)}
          <Tick
            label="Large print"
            spoken={`Large print for ${whose}`}
            value={row.large_print === true}
            onChange={(isLarge) => correct({ large_print: isLarge || null })}
          />
          <Tick
            label="Text files"
            spoken={`Text files for ${whose}`}
            value={row.text === true}
            onChange={(isText) => correct({ text: isText || null })}
          />
        </div>
      )}
    </li>
  );
}

function addPupil(): void {
  dispatch({ type: "addPupil" });
  document.querySelector<HTMLElement>(".pupils li:last-child input")?.focus();
}

export function Pupils({ rows }: { rows: readonly Row[] }): VNode {
  const [isAsked, setAsked] = useState<boolean | undefined>(undefined);
  const showsNeeds = isAsked ?? rows.some((row) => (row.level ?? row.language ?? row.large_print ?? row.text) !== null);
  const present = rows.filter(({ name, isAway }) => name.trim() !== "" && !isAway);
  return (
    <details open>
      <summary>{counted(present.length, "pupil")}: check the names</summary>
      <div class="stack">
        <Tick label="Set each pupil’s level, language, large print or text" value={showsNeeds} onChange={setAsked} />
        <p class="help">
          × leaves out a pupil who is away, and changes nobody else’s sheet. To take one out of the class, delete their
          name.
        </p>
        <ol class="pupils">
          {rows.map((row, index) => (
            <Pupil row={row} index={index} showsNeeds={showsNeeds} />
          ))}
        </ol>
        <div class="row">
          <Button onPress={addPupil}>Add a pupil</Button>
        </div>
      </div>
    </details>
  );
}
