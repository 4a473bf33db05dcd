import { search } from "../../dist/index.js";
import { expect } from "./fixtures.js";

export const TWO = "11111/01111/00011/000*1/00000";
export const SCRIPT = '<script src="/knights-search.js"></script>';

export const caption = (scope) => scope.locator(".caption");
export const counter = (scope, name) => scope.locator(`[data-counter=${name}]`);
export const stepOf = async (scope) => Number((await counter(scope, "step").textContent()).replaceAll(",", ""));
export const fields = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
export const linked = (board) => board.replace("*", "_");
export const expectWorkers = (page, count) => expect.poll(() => page.workers().length).toBe(count);

export const settingsOf = (page) => page.locator("knights-search").evaluate((lab) => lab.settings);

/** The final state of a search. */
export function finish(board, options) {
  const running = search(board, options);
  running.run(Number.POSITIVE_INFINITY);
  return running.state;
}

export const set = (lab, attributes) =>
  lab.evaluate((element, all) => {
    for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  }, attributes);

/** Opens a page that contains `body`, and returns its first lab. */
export async function open({ page, server }, body, headers = {}) {
  await page.goto(server.page(`<html lang="en">${SCRIPT}<main>${body}</main>`, headers));
  return page.locator("knights-search").first();
}

export const overflow = (page) =>
  page.evaluate(() => ({
    sideways: document.documentElement.scrollWidth > innerWidth,
    below: document.querySelector("knights-search").getBoundingClientRect().bottom > innerHeight,
  }));

export async function tabTo(page, control) {
  for (let tabs = 0; tabs < 50 && !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}
