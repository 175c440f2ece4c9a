// What every tab has: its result, its choices, and a bar that says how the work is going.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Message } from "../../generated/messages";
import type { Tab } from "../state/choices";
import type { Undoing } from "../state/state";
import type { Undoable } from "../state/undoable";
import { AtFault, Button } from "./fields";
import { dispatch } from "./store";
import { capitalised, named, worded } from "./words";
import type { Work } from "./work";

interface FrameProps {
  tab: Tab;
  work: Work<unknown>;
  /** What is said when the work is done, or while it goes on. */
  words: string;
  /** The headings that a phone can jump to, since its choices are out of sight below the result. */
  jumps?: readonly string[];
  result: ComponentChildren;
  actions: ComponentChildren;
  children: ComponentChildren;
}

function jumpTo(text: string): void {
  const heading = [...document.querySelectorAll("h2")].find((one) => one.textContent === text);
  heading?.parentElement?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

export function Frame({ tab, work, words, jumps, result, actions, children }: FrameProps): VNode {
  const { phase, fault, progress, stop, retry } = work;
  const share = progress !== undefined && progress.total > 1 ? progress : undefined;
  return (
    <section aria-label={capitalised(tab)} data-tab={tab} data-state={phase}>
      <AtFault.Provider value={named(fault)}>
        {jumps && (
          <div class="jumps" role="group" aria-label="Go to the choices">
            {jumps.map((text) => (
              <Button onPress={() => jumpTo(text)}>{text} ↓</Button>
            ))}
          </div>
        )}
        {result}
        <div class="choices">{children}</div>
      </AtFault.Provider>
      <div class="bar">
        <div class="status">
          {phase === "working" && <progress aria-label="Progress" value={share && share.done / share.total} />}
          <Fault messages={fault} />
          <div class="line">
            <span role="status">{{ stopped: "Stopped.", failed: "", working: words, ready: words }[phase]}</span>
            {/* Apart from the words, so that a screen reader is not told of every step. */}
            <span aria-hidden="true">
              {share ? `${share.stage}: ${share.done} of ${share.total}` : progress?.stage}
            </span>
            {(stop ?? retry) && (
              <Button class="small" onPress={() => (stop ?? retry)?.()}>
                {stop ? "Cancel" : "Start again"}
              </Button>
            )}
          </div>
        </div>
        <div class="actions">{actions}</div>
      </div>
    </section>
  );
}

/** A long message scrolls, and so must be within the keyboard's reach. */
export function Fault({ messages }: { messages: readonly Message[] | undefined }): VNode {
  const text = messages?.map(worded).join("\n") ?? "";
  useLayoutEffect(() => {
    for (const field of document.querySelectorAll(".at-fault")) field.closest("details")?.toggleAttribute("open", true);
  }, [text]);
  return (
    <p role="alert" class="fault" tabindex={text === "" ? -1 : 0}>
      {text}
    </p>
  );
}

export function Notes({ notes = [] }: { notes: readonly Message[] | undefined }): VNode {
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li class={note.isWarning ? "warning" : ""}>{worded(note)}</li>
      ))}
    </ul>
  );
}

interface UndoProps {
  of: Undoing;
  steps: Undoable<unknown>;
  /** Lets go of something half done, which Undo does before it takes anything back. */
  letGo?: () => void;
}

/** Both always stand, so that neither moves under a finger. */
export function UndoButtons({ of, steps, letGo }: UndoProps): VNode {
  const undo = letGo ?? (() => dispatch({ type: "undo", of }));
  return (
    <>
      <Button spoken={`Undo, in the ${of}`} isAllowed={steps.past.length > 0 || letGo !== undefined} onPress={undo}>
        Undo
      </Button>
      <Button
        spoken={`Redo, in the ${of}`}
        isAllowed={steps.future.length > 0}
        onPress={() => dispatch({ type: "redo", of })}
      >
        Redo
      </Button>
    </>
  );
}
