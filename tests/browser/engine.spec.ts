// The page's engine when its worker dies, or is only slow.
import { pathToFileURL } from "node:url";
import { SEVEN, SWAP } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import { button, puzzleOf } from "./play-helpers.js";

const pageOf = (...boards) =>
  `<script src="/knights-puzzle.js"></script>${boards.map((board) => `<knights-puzzle board="${board}"></knights-puzzle>`)}`;

/** Keeps the page's workers in `window.started`, and kills the first `doomed` at their first slice. */
async function killWorkers(page, doomed) {
  await page.addInitScript((doomed) => {
    window.started = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.started.push(this);
      }
    };
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const worker = window.started.at(-1);
      if (message?.path?.[0] === "advance" && window.started.length <= doomed && !worker.isKilled) {
        worker.isKilled = true;
        worker.terminate();
      } else post.call(this, message, ...rest);
    };
  }, doomed);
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

test("a worker that dies is replaced, and every pending task runs again", async ({ page, server }) => {
  await killWorkers(page, 1);
  await page.goto(server.page(pageOf(SWAP, SEVEN)));
  const [first, second] = [puzzleOf(page), page.locator("knights-puzzle").last()];
  await button(first, "Solve").click();
  await button(second, "Solve").click();
  await expect(first).toContainText("Shortest solution: 36 moves");
  await expect(second).toContainText("Shortest solution: 7 moves");
  expect(await page.evaluate(() => window.started.length)).toBe(2);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("after three workers have died on one task, it runs on the main thread", slow, async ({ page, server }) => {
  await killWorkers(page, 3);
  await page.goto(server.page(pageOf(SEVEN)));
  await button(puzzleOf(page), "Solve").click();
  await expect(puzzleOf(page)).toContainText("Shortest solution: 7 moves");
  expect(await page.evaluate(() => window.started.length)).toBe(3);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a worker that cannot be checked gets 3 s, and time in a frozen tab does not count", async ({ page, server }) => {
  await page.clock.install({ time: 0 });
  await killWorkers(page, 0);
  await page.clock.pauseAt(1_000_000);
  await page.goto(server.page(pageOf(SEVEN), { "content-security-policy": "connect-src 'none'" }));
  const puzzle = puzzleOf(page);
  await button(puzzle, "Solve").dispatchEvent("click");
  await expect(puzzle).toContainText("Shortest solution: 7 moves");
  await blockWorker(page, 0);
  await puzzle.evaluate((element, board) => element.setAttribute("board", board), SWAP);
  await button(puzzle, "Solve").dispatchEvent("click");
  await page.clock.fastForward(60_000);
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => window.started.length)).toBe(1);
  await page.clock.runFor(1000);
  await expect(puzzle).toContainText("Shortest solution: 36 moves");
  expect(await page.evaluate(() => window.started.length)).toBe(2);
});

test("where no check works, a slow call starts again once and then stays in its worker", async ({ page, server }) => {
  await page.clock.install();
  await killWorkers(page, 0);
  await page.addInitScript(() => {
    window.heldCalls = 0;
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...args) {
      if (args[0]?.path?.[0] === "begin") window.heldCalls++;
      else post.apply(this, args);
    };
  });
  const policy = "sandbox allow-scripts; connect-src 'none'";
  await page.goto(server.page(pageOf(SEVEN), { "content-security-policy": policy }));
  await button(puzzleOf(page), "Solve").click();
  await expect.poll(() => page.evaluate(() => window.heldCalls)).toBe(2);
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.started.length)).toBe(2);
  await expect.poll(() => page.workers().length).toBe(1);
});

for (const where of ["on the site", "from a file"]) {
  test(`a busy worker is kept however long it takes, and a new input ends it: ${where}`, async ({ page, server }) => {
    await page.clock.install();
    await killWorkers(page, 0);
    await page.addInitScript(() => {
      window.checks = [];
      const record = (owner, name) => {
        const original = owner[name].bind(owner);
        owner[name] = (...args) => window.checks[window.checks.push(original(...args)) - 1];
      };
      record(window, "fetch");
      record(navigator.locks, "request");
    });
    await page.goto(`${where === "on the site" ? server.site : pathToFileURL("dist/offline.html")}#view=judge`);
    const picker = page.locator("[data-text=input] [type=file]");
    const open = (text) => picker.setInputFiles({ name: "in", mimeType: "text/plain", buffer: Buffer.from(text) });
    const expected = page.getByRole("textbox", { name: "Expected output" });
    await open(SWAP);
    await expect(expected).toHaveValue("36\n");

    await blockWorker(page, 100_000);
    await open("7\n".repeat(100_000));
    await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue(/^7\n7\n/);
    await page.clock.runFor(60_000);
    expect(await page.evaluate(async () => (await Promise.all(window.checks)).length)).toBeGreaterThan(50);
    await expect(page.locator("progress")).toBeVisible();
    expect(await page.evaluate(() => window.started.length)).toBe(1);

    await open(SEVEN);
    await expect(expected).toHaveValue("7\n");
    await expect.poll(() => page.workers().length).toBe(1);
    expect(await page.evaluate(() => window.started.length)).toBe(2);
    await page.clock.runFor(5000);
    // The ended worker is no longer checked, so no check has failed.
    await page.evaluate(() => Promise.all(window.checks));
  });
}
