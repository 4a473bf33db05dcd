// The page's engine when its worker fails, or is only slow.
import { pathToFileURL } from "node:url";
import { SEVEN, SWAP } from "../boards.js";
import { expect, test } from "./fixtures.js";
import { button, puzzleOf } from "./play-helpers.js";

const pageOf = (...boards) =>
  `<script src="/knights-puzzle.js"></script>${boards.map((board) => `<knights-puzzle board="${board}"></knights-puzzle>`)}`;

/** Keeps the page's workers in `window.started`. A `fault` makes them fail at their first task, or never start. */
async function watchWorkers(page, fault) {
  await page.addInitScript((fault) => {
    window.started = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.started.push(this);
      }
      postMessage(message) {
        if (fault === "error" && message.begin) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
        else if (fault !== "silence") super.postMessage(message);
      }
    };
  }, fault);
}

/** Blocks the page's worker for ever when it copies a text of more than `length` characters into the wasm. */
const blockWorker = (page, length) =>
  page.workers()[0].evaluate((length) => {
    const { charCodeAt } = String.prototype;
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    String.prototype.charCodeAt = function (index) {
      if (index === length) Atomics.wait(new Int32Array(buffer), 0, 0);
      return charCodeAt.call(this, index);
    };
  }, length);

for (const fault of ["error", "silence"]) {
  test(`after a worker's ${fault}, every pending task runs on the main thread`, async ({ page, server }) => {
    await page.clock.install();
    await watchWorkers(page, fault);
    await page.goto(server.page(pageOf(SWAP, SEVEN)));
    const [first, second] = [puzzleOf(page), page.locator("knights-puzzle").last()];
    await button(first, "Solve").click();
    await button(second, "Solve").click();
    await page.clock.fastForward(10_000);
    await expect(first).toContainText("Shortest solution: 36 moves");
    await expect(second).toContainText("Shortest solution: 7 moves");
    expect(await page.evaluate(() => window.started.length)).toBe(1);
    await expect.poll(() => page.workers().length).toBe(0);
  });
}

for (const where of ["on the site", "from a file"]) {
  test(`a busy worker is kept however long it takes, and a new input ends it: ${where}`, async ({ page, server }) => {
    await page.clock.install();
    await watchWorkers(page);
    await page.goto(`${where === "on the site" ? server.site : pathToFileURL("dist/offline.html")}#view=judge`);
    const picker = page.locator("judge-view [type=file]").first();
    const open = (text) => picker.setInputFiles({ name: "in", mimeType: "text/plain", buffer: Buffer.from(text) });
    const expected = page.getByRole("textbox", { name: "Expected output" });
    await open(SWAP);
    await expect(expected).toHaveValue("36\n");

    await blockWorker(page, 100_000);
    await open("7\n".repeat(100_000));
    await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue(/^7\n7\n/);
    await page.clock.runFor(60_000);
    await expect(page.locator("progress")).toBeVisible();
    expect(await page.evaluate(() => window.started.length)).toBe(1);

    await open(SEVEN);
    await expect(expected).toHaveValue("7\n");
    await expect.poll(() => page.workers().length).toBe(1);
    expect(await page.evaluate(() => window.started.length)).toBe(2);
  });
}
