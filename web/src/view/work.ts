// Results that the engine works out from the state. Each belongs to one key, so none can be taken for another's.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../../generated/messages";
import type { Progress } from "../engine/engine";
import { Refusal } from "../engine/jobs";

/** Long enough to wait out the gap between two keys. */
const TYPING_PAUSE_MS = 300;

export interface Work<Value> {
  phase: "working" | "ready" | "stopped" | "failed";
  /** The result for this key. */
  value?: Value;
  /** The latest result for any key, to show while there is no other. */
  last?: Value;
  fault?: Message[];
  progress?: Progress;
  stop?: () => void;
  retry?: () => void;
}

export function messagesOf(error: unknown): Message[] {
  if (error instanceof Refusal) return error.messages;
  const remedy = [["ask for less, or try a newer browser"]];
  return [
    { text: [[`this could not be done, and your choices are kept (${String(error)})`]], remedy, isWarning: true },
  ];
}

/** What a function of the state gives, or why it refuses. */
export function attempt<Value>(workOut: () => Value): Work<Value> {
  try {
    return { phase: "ready", value: workOut() };
  } catch (error) {
    return { phase: "failed", fault: messagesOf(error) };
  }
}

export function pauseForTyping(): number {
  return document.activeElement?.matches("textarea, [type=text]") === true ? TYPING_PAUSE_MS : 0;
}

interface Task<Value> {
  key: string;
  run: (onProgress: (progress: Progress) => void, isWanted: () => boolean) => Promise<Value>;
  pause?: number;
  /** The work is given up when this changes. Without it, the work is left to end unheeded. */
  abandonment?: { key: string; engine: { abandon: () => void } };
}

/** With no task there is nothing to wait for. */
export function useWork<Value>(task: Task<Value> | undefined): Work<Value> {
  const [tries, setTries] = useState(0);
  const [known, setKnown] = useState<Work<Value> & { key?: string }>({ phase: "ready" });
  const key = task && `${tries} ${task.key}`;
  const engine = task?.abandonment?.engine;
  useLayoutEffect(() => () => engine?.abandon(), [task?.abandonment?.key]);
  useLayoutEffect(() => {
    // What is known of another key must not pass for news if that key comes back.
    setKnown(({ last }) => ({ phase: "working", last }));
    if (task === undefined) return undefined;
    let isWanted = true;
    const report = (work: Work<Value>): void => {
      if (isWanted) setKnown(({ last }) => ({ ...work, key, last: work.value ?? last }));
    };
    const giveUp = (): void => {
      report({ phase: "stopped", retry: () => setTries(tries + 1) });
      isWanted = false;
      clearTimeout(timer);
      engine?.abandon();
    };
    const stop = engine && giveUp;
    const timer = setTimeout(() => {
      report({ phase: "working", stop });
      task
        .run(
          (progress) => report({ phase: "working", progress, stop }),
          () => isWanted,
        )
        .then(
          (value) => report({ phase: "ready", value }),
          (error: unknown) => report({ phase: "failed", fault: messagesOf(error) }),
        );
    }, task.pause ?? 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  if (task === undefined) return { phase: "ready", last: known.last };
  return known.key === key ? known : { phase: "working", last: known.last };
}

/** The latest of these values that there has been. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  return (latest.current = value ?? latest.current);
}
