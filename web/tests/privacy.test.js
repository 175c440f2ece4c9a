// Nothing leaves the page, and nothing that is typed becomes part of it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { PRESS } from "./chromium.js";
import { browser } from "./phone.js";
import { download, field, open, pagesOf, ready, refusal } from "./press.js";

const HTML = readFileSync(new URL(PRESS));
const MARKUP = `<img src=x onerror="alert(1)"><b>&amp;`;

test("on a static host it asks for nothing more, and its policy lets nothing ask", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "content-type": "text/html" }).end(HTML);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  t.after(() => page.close().then(() => server.close()));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await field(page, "Paste or type the names").fill("Amina Warsame");
  await ready(page);
  const ask = (address) =>
    fetch(address).then(
      () => "sent",
      () => "refused",
    );
  assert.equal(await page.evaluate(ask, page.url()), "refused");
  assert.equal(await page.workers().at(-1).evaluate(ask, page.url()), "refused");
  await page.evaluate(() =>
    Object.assign(new Image(), { src: "/picture" })
      .decode()
      .catch(() => null),
  );
  assert.deepEqual(asked, ["/"]);
  const stored = async () => [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()];
  assert.deepEqual(await page.evaluate(stored), [0, 0, "", []]);
  await page.getByText("Nothing leaves this device.").waitFor();
});

test("markup in a name, a title or an error stays text", async (t) => {
  const page = await open(t);
  await field(page, "Title").fill(MARKUP);
  await field(page, "Paste or type the names").fill(`Name,Level\nAmina,${MARKUP.replaceAll('"', "")}`);
  assert.match(await refusal(page), /<img src=x/);
  await field(page, "Paste or type the names").fill("Amina Warsame\nBrian Otieno");
  await field(page, "Name of pupil 1").fill(MARKUP);
  assert.match(pagesOf(await download(page, "Download 2 sheets"))[0], /<img src=x.*Name: <img src=x/s);
  assert.equal(await field(page, "Go to").locator("option").first().textContent(), MARKUP);
  assert.equal(await page.locator("b, [onerror]").count(), 0);
});

test("the file is small, has its notices, and names no folder of the builder's", async (t) => {
  assert.ok(HTML.length <= 6_500_000);
  const page = await open(t);
  await page.getByText("Licences").click();
  const notices = page.getByLabel("Licence notices");
  for (const part of [
    "printpdf 0.",
    "tiny-skia 0.",
    "Vollkorn",
    "Bitstream",
    "Rust's standard library",
    "UNICODE LICENSE",
  ]) {
    await notices.filter({ hasText: part }).waitFor();
  }
  const engine = gunzipSync(Buffer.from(await page.locator("#packed-engine").textContent(), "base64"));
  assert.ok(engine.includes("\0asm"));
  assert.ok(!engine.includes(`${homedir()}/`));
});
