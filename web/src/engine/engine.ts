// The library's workers, as the page sees them.

import type { Calls, Format, Made, Message } from "../../generated/messages";
import { type Bytes, type Given, keyOf, type Order, Refusal } from "./jobs";
import { compiled, workerAddress } from "./packed";

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface ToWorker {
  module: WebAssembly.Module;
  name: string;
  request: unknown;
  files: readonly Given[];
}

export type FromWorker =
  { progress: Progress } | { reply: string; bytes: Bytes } | { refusal: string } | { crash: string };

export interface Answer<Reply> {
  reply: Reply;
  bytes: Bytes;
}

interface Terms {
  files?: readonly Given[];
  onProgress?: (progress: Progress) => void;
  /** A file that is being saved is finished, whatever the user does meanwhile. */
  mustFinish?: boolean;
}

interface Waiting extends Terms {
  resolve: (answer: Answer<never>) => void;
  reject: (error: Error) => void;
}

/** A worker answers in the order in which it was asked. */
interface Line {
  worker: Worker;
  waiting: Waiting[];
}

class Engine {
  private line: Line | undefined;

  call<Name extends keyof Calls>(
    name: Name,
    request: Calls[Name]["request"],
    terms: Terms = {},
  ): Promise<Answer<Calls[Name]["reply"]>> {
    const line = (this.line ??= this.start());
    return new Promise<Answer<never>>((resolve, reject) => {
      line.waiting.push({ ...terms, resolve, reject });
      const send = (module: WebAssembly.Module): void =>
        line.worker.postMessage({ module, name, request, files: terms.files ?? [] } satisfies ToWorker);
      compiled.then(send, reject);
    });
  }

  make(order: Order, format: Format, document: number, page: number, terms: Terms): Promise<Answer<Made>> {
    const wanted = { key: keyOf(order), job: order.job, format, document, page };
    return this.call("make", wanted, { ...terms, files: order.files });
  }

  /** A busy worker hears no message, so it is ended, or left to finish alone. The next call starts another. */
  abandon(): void {
    const { line } = this;
    if (line === undefined || line.waiting.length === 0) return;
    this.line = undefined;
    this.endIfNeedless(line);
  }

  private endIfNeedless(line: Line): void {
    if (line !== this.line && !line.waiting.some(({ mustFinish }) => mustFinish)) line.worker.terminate();
  }

  private start(): Line {
    const line: Line = { worker: new Worker(workerAddress), waiting: [] };
    line.worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => this.hear(line, data));
    line.worker.addEventListener("error", ({ message }) => this.hear(line, { crash: message }));
    return line;
  }

  private hear(line: Line, message: FromWorker): void {
    if ("progress" in message) {
      line.waiting[0]?.onProgress?.(message.progress);
    } else if ("reply" in message) {
      line.waiting.shift()?.resolve({ reply: JSON.parse(message.reply) as never, bytes: message.bytes });
    } else if ("refusal" in message) {
      line.waiting.shift()?.reject(new Refusal(JSON.parse(message.refusal) as Message[]));
    } else {
      if (line === this.line) this.line = undefined;
      for (const { reject } of line.waiting.splice(0)) reject(new Error(message.crash));
    }
    this.endIfNeedless(line);
  }
}

/** For pages and figures, and for going through a game. */
export const printer = new Engine();
/** For the computer's moves and hints. */
export const player = new Engine();
/** For what is quick, and is never abandoned. */
export const clerk = new Engine();
