// Puts the script, the styles, the engine and the notices in one file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { gzip } from "libdeflate";
import { catalogue, initSync, types } from "../generated/engine.js";
import { type Crate, crates, named } from "./crates";
import { notices } from "./notices";

const OUTPUT = "dist/pebblepress.html";
const MOST_BYTES = 6_500_000;
/** The first of each that can unpack gzip. */
const BROWSERS = ["chrome103", "firefox113", "safari16.4"];

function bundled(entry: string): string {
  const options = { bundle: true, minify: true, write: false, format: "iife", target: BROWSERS } as const;
  const [output] = buildSync({ ...options, entryPoints: [entry], loader: { ".ttf": "dataurl" } }).outputFiles;
  return output?.text ?? "";
}

/**
 * `printpdf` holds a colour profile of Adobe's, which may be passed on only under Adobe's terms. No document of ours
 * uses it, so it is blanked.
 */
function withoutProfile(engine: Buffer, printpdf: Crate): Buffer {
  const profile = readFileSync(join(printpdf.folder, "src/res/CoatedFOGRA39.icc"));
  const start = engine.indexOf(profile);
  if (start < 0)
    throw new Error("the colour profile was not found in the engine: see whether it is still there to blank");
  return engine.fill(0, start, start + profile.length);
}

/** Node's own gzip leaves the page a twentieth larger, and at its limit. */
function packed(bytes: Buffer): string {
  return Buffer.from(gzip(bytes, 12)).toString("base64");
}

function tag(name: string, attributes: string, text: string): string {
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`the text of <${name}${attributes}> would end it early`);
  return `<${name}${attributes}>${text}</${name}>`;
}

/** Only the page's own script and styles run, and nothing may be fetched, sent or framed. */
function policy(script: string, style: string): string {
  const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    "connect-src 'none'",
    "form-action 'none'",
    "base-uri 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "font-src data:",
  ].join("; ");
}

const used = crates("pebblepress-engine", ["wasm32-unknown-unknown"]);
const engine = withoutProfile(readFileSync("generated/engine_bg.wasm"), named(used, "printpdf"));
// The catalogue is read now, so that the forms need not wait for the engine.
initSync({ module: new Uint8Array(engine) });
writeFileSync("generated/catalogue.json", catalogue());
writeFileSync("generated/messages.ts", types());
const script = bundled("src/main.tsx");
const style = bundled("src/style/index.css");
const data = {
  worker: bundled("src/engine/worker.ts"),
  notices: packed(Buffer.from(notices(used, ["preact"]))),
  engine: packed(engine),
};
const slots: Record<string, string> = {
  policy: policy(script, style),
  version: named(used, "pebblepress").version,
  icon: `data:image/svg+xml;base64,${readFileSync("src/icon.svg").toString("base64")}`,
  style: tag("style", "", style),
  script: tag("script", "", script),
  packed: Object.entries(data)
    .map(([name, text]) => tag("script", ` type="text/plain" id="packed-${name}"`, text))
    .join("\n"),
};
const page = Buffer.from(
  readFileSync("src/page.html", "utf8").replaceAll(/\{\{(\w+)\}\}/g, (slot, name: string) => slots[name] ?? slot),
);
if (page.length > MOST_BYTES) throw new Error(`the page has ${page.length} bytes, and may have ${MOST_BYTES}`);
mkdirSync("dist", { recursive: true });
writeFileSync(OUTPUT, page);
console.log(`Wrote web/${OUTPUT}, ${(page.length / 1e6).toFixed(2)} MB.`);
