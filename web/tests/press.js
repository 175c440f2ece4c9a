// Drives the built page as its user would: by the labels of its controls.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PRESS } from "./chromium.js";
import { read, run, visit } from "./phone.js";

export async function open(test, hash = "", settings = {}) {
  const page = await visit(test, PRESS + hash, settings);
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 120_000));
  await ready(page);
  return page;
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function press(page, name) {
  return button(page, name).click();
}

async function settled(page) {
  const section = await page.waitForSelector("section[data-state]:not([data-state=working])");
  return { state: await section.getAttribute("data-state"), fault: await page.locator(".bar .fault").textContent() };
}

// Waits for the work to end well, and gives the line that the page says about it.
export async function ready(page) {
  assert.deepEqual(await settled(page), { state: "ready", fault: "" });
  return page.locator(".line [role=status]").textContent();
}

export async function refusal(page) {
  const { state, fault } = await settled(page);
  assert.equal(state, "failed");
  return fault;
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()), path: await file.path() };
}

// Gives the message beside the control, which is empty if the file was taken.
export async function upload(page, label, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  const opener = page.locator(".opener", { has: button(page, label) });
  const watch = (node) => ({
    ended: new Promise((resolve) => {
      const check = () => node.getAttribute("aria-busy") !== "true" && resolve(null);
      new MutationObserver(check).observe(node, { attributeFilter: ["aria-busy"] });
    }),
  });
  const watcher = await opener.evaluateHandle(watch);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  await watcher.evaluate(({ ended }) => ended);
  return opener.locator(".fault").textContent();
}

export function namesShown(page) {
  return page.getByLabel(/^Name of pupil/).evaluateAll((inputs) => inputs.map((input) => input.value));
}

export function positionsIn({ bytes }) {
  return bytes.toString().match(/black: .*/g);
}

export function pagesOf({ bytes }) {
  return execFileSync("pdftotext", ["-", "-"], { input: bytes, encoding: "utf8" }).split("\f").slice(0, -1);
}

// Runs a command, whose words have no spaces unless they are given apart.
export function command(line, ...more) {
  return run(...line.split(" "), ...more);
}

export function assertSame(file, written) {
  assert.ok(file.bytes.equals(read(written)), `${file.name} differs from the command line's ${written}`);
}

export function filesIn(zip) {
  const unzip = (...words) => execFileSync("unzip", words, { maxBuffer: Infinity });
  const names = unzip("-Z1", zip.path).toString().trim().split("\n");
  return names.map((name) => ({ name, bytes: unzip("-p", zip.path, name) }));
}
