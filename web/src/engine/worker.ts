// Runs the library, one call at a time.

import { answer, Call, initSync } from "../../generated/engine.js";
import type { FromWorker, ToWorker } from "./engine";
import type { Bytes } from "./jobs";

const BETWEEN_REPORTS_MS = 100;
let lastReport = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

function reportProgress(stage: string, done: number, total: number): void {
  if (Date.now() - lastReport < BETWEEN_REPORTS_MS) return;
  lastReport = Date.now();
  send({ progress: { stage, done, total } });
}

function run({ module, name, request, files }: ToWorker): FromWorker {
  initSync({ module });
  const call = new Call();
  try {
    for (const { name, contents } of files) {
      call.add(name, typeof contents === "string" ? new TextEncoder().encode(contents) : contents);
    }
    return { reply: answer(call, name, JSON.stringify(request)), bytes: call.bytes() as Bytes };
  } finally {
    call.free();
  }
}

Object.assign(globalThis, { reportProgress });

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  try {
    send(run(data));
  } catch (error) {
    send(typeof error === "string" ? { refusal: error } : { crash: String(error) });
  }
});
