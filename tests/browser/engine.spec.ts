// The page's engine when its worker fails.
import { SEVEN, SWAP } from "../boards.js";
import { expect, test } from "./fixtures.js";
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
      if (message.path?.[0] === "advance" && window.started.length <= doomed) window.started.at(-1).terminate();
      else post.call(this, message, ...rest);
    };
  }, doomed);
}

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
