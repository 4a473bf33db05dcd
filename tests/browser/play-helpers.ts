import { solve } from "../../dist/index.js";
import { expect } from "./fixtures.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const square = (scope, name) => scope.locator(`[data-square="${name}"]`);
export const puzzleOf = (page) => page.locator("knights-puzzle").first();
export const squaresOf = (board, options) => solve(board, options).moves.map((move) => move.from);
export const fieldsOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

export async function expectPosition(puzzle, board) {
  await expect.poll(() => puzzle.evaluate((element) => element.position)).toBe(board);
}

/** Opens one of the play view's dialogs. */
export async function openTool(page, name) {
  await button(page, name).click();
  return page.getByRole("dialog");
}

export async function pickPreset(page, name) {
  await button(await openTool(page, "Puzzles"), name).click();
}

export async function pickGoal(page, name) {
  await page.getByRole("button", { name: /^Goal: / }).click();
  await button(page.getByRole("dialog"), name).click();
}

export async function playSquares(page, names) {
  for (const name of names) await square(puzzleOf(page), name).click();
}

/** Pastes with the keyboard, wherever the focus is. It needs the clipboard's permissions. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Records the element's events in `window.events`, and counts workers in `window.workers`. */
export async function recordEvents(page) {
  await page.addInitScript(() => {
    window.events = [];
    for (const type of ["knights-move", "knights-solved", "knights-error"]) {
      document.addEventListener(type, ({ detail }) => window.events.push([type, detail.code ?? detail]));
    }
    window.workers = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers++;
      }
    };
  });
}

/** Lets a test delay the messages sent to the engine: `window.hold()` queues them, and `window.release()` sends them. */
export async function makeEngineHoldable(page) {
  await page.addInitScript(() => {
    let held = null;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...args) {
      if (held) held.push(() => post.apply(this, args));
      else post.apply(this, args);
    };
    window.hold = () => {
      held = [];
    };
    window.release = () => {
      const waiting = held;
      held = null;
      for (const send of waiting) send();
    };
  });
}
