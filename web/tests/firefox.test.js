// The main path, in the Firefox that is installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { PRESS } from "./chromium.js";
import { NAMES } from "./names.js";
import { save } from "./phone.js";
import { assertSame, command } from "./press.js";

test(
  "in Firefox, a class gets the command line's sheets and key, and a game can be played",
  { timeout: 180_000 },
  async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "pebblepress-"));
    const installed = execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" });
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: installed.trim(),
      extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder, "pdfjs.disabled": true },
    });
    t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
    const page = await browser.newPage();
    const press = (text) => page.locator(`button::-p-text(${text})`).setTimeout(120_000).click();
    await page.goto(`${PRESS}#worksheets?seed=3&paper=a4`);
    await page.type("textarea", NAMES.slice(0, 2).join("\n"));
    await page.waitForFunction(
      (name) => document.querySelector(".pupils li:last-child input")?.value === name,
      {},
      NAMES[1],
    );
    save("class.txt", NAMES.slice(0, 2).join("\n"));
    command("puzzles shax --seed 3 --roster class.txt");
    for (const [label, name] of [
      ["Download 2 sheets", "shax-puzzles.pdf"],
      ["Download answers", "shax-puzzles-answers.pdf"],
    ]) {
      await press(label);
      const path = join(folder, name);
      while (!existsSync(path) || statSync(path).size === 0) await setTimeout(100, null, { signal: t.signal });
      assertSame({ name, bytes: readFileSync(path) }, name);
    }
    await page.click('a[href="#play"]');
    await page.locator('[aria-label="d2, empty"]').click();
    assert.ok(await page.waitForSelector('[aria-label$=", white"]'));
  },
);
