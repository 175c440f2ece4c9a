// The manual promises Chrome 103. The bundler sees to the scripts, but passes on any style that it does not know.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const NEWER =
  /[\s;{](translate|scale|rotate|text-wrap|container(-type)?|field-sizing):|subgrid|:has\(|color-mix|light-dark|oklch|@container|\d[dsl]v[hw]|&/;

test("no style needs a newer browser than the manual promises", () => {
  const folder = new URL("../src/style/", import.meta.url);
  const files = readdirSync(folder).map((name) => new URL(name, folder));
  for (const file of [...files, new URL("../../templates/web/page.css", import.meta.url)]) {
    assert.equal(NEWER.exec(readFileSync(file, "utf8"))?.[0], undefined, file.pathname);
  }
});
