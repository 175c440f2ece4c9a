// Opening and saving files, and copying text.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Message, Read, Sort } from "../../generated/messages";
import { clerk } from "../engine/engine";
import type { Bytes, Given } from "../engine/jobs";
import { type Finder, NO_CLASS } from "../state/class";
import { Button, useClass } from "./fields";
import { Fault } from "./frame";
import { LABELS } from "./words";
import { messagesOf } from "./work";

/** A browser may still be reading a download after the click that began it. */
const DOWNLOAD_LIFE_MS = 60_000;

const MEDIA_TYPES: Partial<Record<string, string>> = {
  svg: "image/svg+xml",
  png: "image/png",
  pdf: "application/pdf",
  gif: "image/gif",
  zip: "application/zip",
};

/** A phone adds `.txt` to the name of any file that is said to be plain text. */
export function addressOf(contents: Bytes | string, format: string): string {
  return URL.createObjectURL(new Blob([contents], { type: MEDIA_TYPES[format] ?? "application/octet-stream" }));
}

export function save(name: string, contents: Bytes | string): void {
  const href = addressOf(contents, name.slice(name.lastIndexOf(".") + 1));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** What the library finds in a whole file of this sort. It refuses any other, and says what that seems to be. */
export async function read<Wanted extends Sort>(
  sort: Wanted,
  file: Given,
  finder: Finder = NO_CLASS.finder,
): Promise<Extract<Read, { sort: Wanted }>> {
  const { reply } = await clerk.call("read", { sort, name: file.name, ...finder }, { files: [file] });
  return reply as Extract<Read, { sort: Wanted }>;
}

export function pick(use: (file: Promise<Given>) => void): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) use(file.arrayBuffer().then((buffer) => ({ name: file.name, contents: new Uint8Array(buffer) })));
  });
  picker.click();
}

interface FileButtonProps {
  label: string;
  open: (file: Given) => Promise<void>;
  /** Other buttons for its row. */
  children?: ComponentChildren;
}

/** If the file is refused, the message stands beside the button. */
export function FileButton({ label, open, children }: FileButtonProps): VNode {
  const [outcome, setOutcome] = useState<{ fault?: Message[]; isReading?: boolean }>({});
  const take = (picked: Promise<Given>): void => {
    setOutcome({ isReading: true });
    picked.then(open).then(
      () => setOutcome({}),
      (error: unknown) => setOutcome({ fault: messagesOf(error) }),
    );
  };
  return (
    <div class={useClass("opener", label)} aria-busy={outcome.isReading}>
      <div class="row">
        <Button onPress={() => pick(take)}>{label}</Button>
        {children}
      </div>
      <Fault messages={outcome.fault} />
    </div>
  );
}

interface OpenerProps<Wanted extends Sort> extends Pick<FileButtonProps, "children"> {
  sort: Wanted;
  /** Called only once the file has been read whole. */
  onRead: (file: Given, found: Extract<Read, { sort: Wanted }>) => void;
}

export function Opener<Wanted extends Sort>({ sort, onRead, children }: OpenerProps<Wanted>): VNode {
  return (
    <FileButton
      label={LABELS[sort === "record" ? "record_file" : sort]}
      open={async (file) => onRead(file, await read(sort, file))}
    >
      {children}
    </FileButton>
  );
}

export function Copyable({ label, action, text }: { label: string; action: string; text: string }): VNode {
  const [outcome, setOutcome] = useState({ text: "", words: "" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: "Copied." });
    } catch {
      setOutcome({ text, words: "This browser would not copy it. Select it, and copy it yourself." });
    }
  };
  return (
    <div class="stack">
      <label class="field">
        <span>{label}</span>
        <textarea readonly rows={3} class="code" aria-label={label} value={text} />
      </label>
      <div class="row">
        <Button onPress={copy}>{action}</Button>
        <span role="status" class="help">
          {outcome.text === text && outcome.words}
        </span>
      </div>
    </div>
  );
}
