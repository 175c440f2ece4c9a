// Runs the built program in a scratch folder, and opens pages in Chromium as on a phone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "./chromium.js";

export const WIDTH = 360;
const program = process.env.PEBBLEPRESS ?? fileURLToPath(new URL("../../target/debug/pebblepress", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "pebblepress-"));
export const browser = await launch();
let files = 0;

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function save(name, text) {
  writeFileSync(join(folder, name), text);
}

export function read(name) {
  return readFileSync(join(folder, name));
}

export function list(name) {
  return readdirSync(join(folder, name));
}

export function shell(line) {
  const env = { ...process.env, PATH: dirname(program) + delimiter + process.env.PATH };
  execFileSync("sh", ["-c", line], { cwd: folder, env, stdio: "pipe" });
}

export function run(...words) {
  return execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

// The address of the page that this command writes.
export function made(...words) {
  const name = `page-${(files += 1)}.html`;
  run(...words, "-o", name);
  return pathToFileURL(join(folder, name)).href;
}

// The test fails if the page throws, asks for another file, or is wider than the screen.
export async function visit(test, address, settings = {}) {
  const context = await browser.newContext({
    viewport: { width: WIDTH, height: 740 },
    hasTouch: true,
    isMobile: true,
    offline: true,
    locale: "en-GB",
    ...settings,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on(
    "request",
    (request) => request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.goto(address);
  test.after(async () => {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    await context.close();
    assert.deepEqual(faults, []);
    assert.equal(width, settings.viewport?.width ?? WIDTH);
  });
  return page;
}

// Black's points and White's, as they are drawn.
export function pieces(page) {
  const of = (side) =>
    page.$$eval(`.piece[data-side="${side}"]`, (nodes) =>
      nodes
        .map((node) => node.dataset.point)
        .sort()
        .join(" "),
    );
  return Promise.all([of(0), of(1)]);
}

// The least share of any of these that is on the screen, with nothing over its middle.
export async function shareInView(...locators) {
  const share = (node) => {
    const { top, bottom, left, right, width, height } = node.getBoundingClientRect();
    const high = Math.min(bottom, innerHeight) - Math.max(top, 0);
    const wide = Math.min(right, innerWidth) - Math.max(left, 0);
    const isOnTop = node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    return isOnTop ? (Math.max(high, 0) * Math.max(wide, 0)) / (width * height) : 0;
  };
  return Math.min(...(await Promise.all(locators.map((locator) => locator.evaluate(share)))));
}

export const BOTH_WAYS = [
  { width: 360, height: 640 },
  { width: 720, height: 390 },
  { width: 640, height: 360 },
];
