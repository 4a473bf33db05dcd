// The lab's use of workers, its printing, and its size in an iframe.
import { EIGHTEEN, SWAP } from "../boards.js";
import { STRICT_CSP } from "../server.js";
import { expect, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, expectWorkers, open, set, stepOf } from "./search-helpers.js";

const GAP = '<div style="height: 8000px"></div>';
const figure = (attributes) => `<knights-search mode="figure" ${attributes}></knights-search>`;
const HOPELESS = figure(`board="${SWAP}" algorithm="iddfs" step="end"`);

/** Counts the workers that the page starts, and the most that it has at once. */
const countWorkers = (page) =>
  page.addInitScript(() => {
    window.workers = { started: 0, alive: 0, most: 0 };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        workers.started++;
        workers.alive++;
        // The worker that this one replaces is ended later in the same task.
        setTimeout(() => {
          workers.most = Math.max(workers.most, workers.alive);
        });
      }
      terminate() {
        workers.alive--;
        super.terminate();
      }
    };
  });

test("a lab searches only near the screen", async ({ page, server }) => {
  await countWorkers(page);
  const near = await open(
    { page, server },
    figure('step="3"') + GAP + figure('compare="bfs"') + figure('check limit="9"') + HOPELESS,
  );
  await expect(caption(near)).toContainText("Cut off");
  expect(await page.evaluate(() => workers.started)).toBe(0);
  await page.locator("[compare]").scrollIntoViewIfNeeded();
  await expect(page.getByRole("cell", { name: "7 moves" })).toBeVisible();
});

test("figures share two workers, and close them when finished", slow, async ({ page, server }) => {
  await countWorkers(page);
  await page.setViewportSize({ width: 700, height: 3200 });
  await open({ page, server }, figure(`board="${SWAP}" algorithm="bfs" limit="10" step="end"`).repeat(6));
  await expect(caption(page)).toContainText(Array(6).fill("No solution within the limit"));
  expect(await page.evaluate(() => workers.most)).toBe(2);
  await expectWorkers(page, 0);
});

test("a search that is scrolled away leaves its worker to one that is in view", slow, async ({ page, server }) => {
  await page.setViewportSize({ width: 700, height: 1600 });
  await open({ page, server }, HOPELESS + HOPELESS + GAP);
  await expectWorkers(page, 2);
  const last = page.locator("knights-search").last();
  await last.evaluate(
    (element, lab) => element.insertAdjacentHTML("afterend", lab),
    figure('step="end" heuristic="patterns"'),
  );
  await expect(caption(last)).toContainText("Waiting for other searches");
  await last.evaluate((element) => {
    element.style.marginTop = "2000px";
    element.scrollIntoView();
  });
  await expect(caption(last)).toContainText("Solved in 7 moves");
});

test("playback pauses while the lab is scrolled away", async ({ page, server }) => {
  await page.clock.install();
  const lab = await open({ page, server }, `<knights-search board="${SWAP}" step="1"></knights-search>${GAP}`);
  await expect(counter(lab, "step")).toHaveText("1");
  await button(lab, "Play").click();
  await page.evaluate(() => scrollTo(0, 5000));
  const stepsInTwoSeconds = async () => {
    const before = await stepOf(lab);
    await page.clock.runFor(2000);
    return (await stepOf(lab)) - before;
  };
  await expect.poll(stepsInTwoSeconds).toBe(0);
  await lab.scrollIntoViewIfNeeded();
  await expect.poll(stepsInTwoSeconds).toBeGreaterThan(0);
});

test("a comparison keeps its place in the worker pool between its searches", slow, async ({ page, server }) => {
  await page.setViewportSize({ width: 700, height: 1800 });
  const lab = await open({ page, server }, figure(`board="${EIGHTEEN}" compare="iddfs,ida" budget="2"`));
  await expect(lab.getByRole("cell", { name: "Running…" })).toBeVisible();
  await lab.evaluate((element, labs) => element.insertAdjacentHTML("afterend", labs), HOPELESS + HOPELESS);
  await expect(lab.getByRole("cell", { name: "18 moves" })).toBeVisible();
});

test("a search goes on after its worker fails", slow, async ({ page, server }) => {
  const lab = await open({ page, server }, `<knights-search board="${SWAP}" step="25000"></knights-search>`);
  await expect(counter(lab, "step")).toHaveText("25,000");
  await button(lab, "Skip to end").click();
  await expect.poll(() => stepOf(lab)).toBeGreaterThan(25_000);
  await page
    .workers()
    .at(-1)
    .evaluate(() => void setTimeout(() => reportError(new Error("failed"))));
  await set(lab, { step: "26000" });
  await expect(counter(lab, "step")).toHaveText("26,000");
});

test("a search with one long chain can be stopped even on the main thread", async ({ page, server }) => {
  const tag = `<knights-search board="${SWAP}" algorithm="bfs" hash="sum"></knights-search>`;
  const lab = await open({ page, server }, tag, { "content-security-policy": STRICT_CSP });
  await button(lab, "Skip to end").click();
  await expect.poll(() => stepOf(lab)).toBeGreaterThan(25_000);
  await lab.evaluate((element) =>
    element.addEventListener("knights-change", () => Object.assign(window, { hasStopped: true })),
  );
  await button(lab, "Stop").click();
  await page.waitForFunction(() => window.hasStopped);
  expect(page.workers()).toEqual([]);
  const stopped = await stepOf(lab);
  await button(lab, "Back").click();
  await expect.poll(() => stepOf(lab)).toBe(stopped - 1);
});

test("Solve has a worker of its own while labs use all of theirs", slow, async ({ page, server }) => {
  await page.setViewportSize({ width: 700, height: 2400 });
  await page.goto(`${server.site}#view=search`);
  await page.locator("knights-search").waitFor({ state: "attached" });
  await page.evaluate((tags) => {
    document.body.innerHTML = tags;
  }, `<knights-puzzle board="${SWAP}"></knights-puzzle>${HOPELESS}${HOPELESS}`);
  await expectWorkers(page, 3);
  await button(page.locator("knights-puzzle"), "Solve").click();
  await expect(page.locator("knights-puzzle")).toContainText("Shortest solution: 36 moves");
  await expectWorkers(page, 3);
});

test("figures that were never seen are printed, with no buttons", async ({ page, server }) => {
  const labs = figure('step="3"') + figure('step="end" heuristic="patterns"') + figure('compare="bfs,ida"');
  await open({ page, server }, `${GAP}${labs}<knights-search check limit="5"></knights-search>`);
  await expect(caption(page)).toHaveCount(4);
  const printed = await page.evaluate(async () => {
    // Only microtasks run before a page is printed, as before this timer.
    await new Promise((resolve) => {
      setTimeout(resolve);
      dispatchEvent(new Event("beforeprint"));
    });
    const all = [...document.querySelectorAll("knights-search")];
    return all.map((lab) => lab.shadowRoot.querySelector(".caption").textContent).join();
  });
  expect(printed).toMatch(/Cut off.*Solved in 7 moves.*IDA\* compared with Breadth-first.*Checked only/s);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("svg[data-figure]:visible")).toHaveCount(4);
  await expect(page.locator(":is(button, select, input):visible")).toHaveCount(0);
});

test("the whole lab has its buttons inside the iframe that was published for it", async ({ page, server }) => {
  await page.setViewportSize({ width: 680, height: 760 });
  for (const algorithm of ["ida", "bfs"]) {
    await page.goto(`${server.site}#view=embed&element=search&algorithm=${algorithm}&step=12`);
    await expect(counter(page, "step")).toHaveText("12");
    await expect(page.locator("knights-search")).toBeInViewport({ ratio: 1 });
  }
});
