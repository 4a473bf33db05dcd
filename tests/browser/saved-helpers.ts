import { expect } from "./fixtures.js";
import { button, openTool, puzzleOf } from "./play-helpers.js";

export const linked = (board) => board.replace("*", "_");
export const resumeButton = (page) => page.getByRole("button", { name: /^Resume saved game/ });
export const statusOf = (page) => puzzleOf(page).locator("[part=status]");

/** Loads the page afresh, as a bookmark does. `goto` alone stays in the document if only the fragment differs. */
export async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

export async function takeHint(page) {
  await button(page, "Hint").click();
  await expect(statusOf(page)).toContainText("A best move");
}

/** Checks the entries of My puzzles, in order. */
export async function expectListed(page, entries) {
  const dialog = await openTool(page, "My puzzles");
  await expect(dialog.getByRole("link")).toHaveText(entries);
  await page.keyboard.press("Escape");
}

export async function openListed(page, name) {
  await (await openTool(page, "My puzzles")).getByRole("link", { name }).click();
}

/** The stored text of each record, by its key. */
export function storedRecords(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => /record:/.test(key))));
}
