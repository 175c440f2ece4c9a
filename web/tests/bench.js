// Times the built page. Each run has a new browser, so nothing is compiled or cached beforehand.
import { launch, PRESS } from "./chromium.js";
import { NAMES } from "./names.js";

const SEEDS = [1, 2, 3, 4, 5];
const READY = "section[data-state=ready]";

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function run(seed) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const download = (name) => Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  const times = {};
  times["from opening to the first preview"] = await seconds(async () => {
    await page.goto(`${PRESS}#worksheets?seed=${seed}`);
    await page.waitForSelector(READY);
  });
  // `fill` would type the list line by line, in one long task of its own.
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((list) => navigator.clipboard.writeText(list), NAMES.join("\n"));
  await page.evaluate(() => {
    window.longestTask = 0;
    const keep = (tasks) =>
      (window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map((task) => task.duration)));
    new PerformanceObserver(keep).observe({ type: "longtask" });
  });
  times["from pasting 30 names to having the sheets and the key"] = await seconds(async () => {
    await page.getByLabel("Paste or type the names").press("ControlOrMeta+V");
    await download("Download 30 sheets");
    await download("Download answers");
  });
  times["the longest that the page was busy meanwhile, if over 0.05 s"] = await page.evaluate(
    () => window.longestTask / 1000,
  );
  times["a unit for those 30, to its zip"] = await seconds(async () => {
    await page.goto(`${PRESS}#lessons?what=unit`);
    await download("zip");
  });
  await browser.close();
  return times;
}

const runs = [];
for (const seed of SEEDS) runs.push(await run(seed));
for (const measure of Object.keys(runs[0])) {
  const times = runs.map((one) => one[measure]).sort((one, other) => one - other);
  console.log(`${measure}: median ${times[times.length >> 1].toFixed(2)} s, slowest ${times.at(-1).toFixed(2)} s`);
}
