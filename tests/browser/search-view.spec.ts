import { GOAL, SEVEN } from "../boards.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { button } from "./play-helpers.js";

const TWO = "11111/01111/00011/000*1/00000";

const caption = (page) => page.locator("knights-search .caption");
const fields = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
const linked = (board) => board.replace("*", "_");
const overflow = (page) =>
  page.evaluate(() => ({
    sideways: document.documentElement.scrollWidth > innerWidth,
    below: document.querySelector("knights-search").getBoundingClientRect().bottom > innerHeight,
  }));

test("the link holds the settings and the step, and leaves a game alone until the board changes", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#board=${linked(SEVEN)}&moves=e5&at=0&view=search`);
  await page.getByLabel("Algorithm").selectOption("bfs");
  await page.getByLabel("Remember seen boards").uncheck();
  await page.getByLabel("Limit").fill("9");
  await page.keyboard.press("Enter");
  await button(page, "Next depth").click();
  const settings = { view: "search", algorithm: "bfs", dedupe: "false", limit: "9" };
  await expect.poll(() => fields(page)).toEqual({ ...settings, board: linked(SEVEN), moves: "e5", at: "0", step: "9" });
  await page.reload();
  await expect(caption(page)).toHaveText("There is no solution within 1 move.");

  await button(page, "Board").click();
  await page.getByRole("textbox", { name: "Board" }).fill(GOAL);
  await page.getByRole("textbox", { name: "Goal" }).fill(TWO.replace("0", "1"));
  await button(page, "Use these boards").click();
  await expect(page.getByRole("alert")).toContainText(/^Goal: .*13 black/);
  await expect(page.getByRole("textbox", { name: "Board" })).toHaveValue(GOAL);
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Goal" }).fill(TWO);
  await button(page, "Use these boards").click();
  await expect.poll(() => fields(page)).toEqual({ ...settings, board: linked(GOAL), goal: linked(TWO) });
  await button(page, "Skip to end").click();
  await expect(caption(page)).toHaveText("Solved in 2 moves: b1 d2.");
});

test("the comparison is chosen with checkboxes and kept in the link", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search`);
  await button(page, "Compare").click();
  await page.getByRole("checkbox", { name: "Iterative deepening" }).uncheck();
  await page.getByRole("checkbox", { name: "IDA* (sorted)" }).check();
  await expect(page.getByRole("cell", { name: "7 moves" })).toHaveCount(5);
  expect(fields(page).compare).toBe("bfs,bidirectional,astar,ida,ida.ordered");
});

test("a damaged link gets a message and a lab that works", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&lesson=<b>x&algorithm=dfs`);
  await expect(page.getByRole("alert")).toHaveText([/lesson "<b>x" that does not exist/, /"algorithm" must be one of/]);
  await button(page, "Go on with the default").click();
  await button(page, "Step").click();
  await expect(caption(page)).toHaveText("Search from the start with the bound at 5.");
});

test("a lesson is a link, and closing it leaves its set-up to be changed", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search`);
  await page.getByRole("link", { name: "Overestimates" }).click();
  for (let i = 0; i < 2; i++) await button(page, "Next page").click();
  await expect(caption(page)).toContainText("Cut off: 2 + 2 is more than 3.");
  await page.reload();
  await button(page, "Next page").click();
  await expect(caption(page)).toContainText("No solution found within the limit of 3 moves");
  await button(page, "Close the lesson").click();
  await page.getByLabel("Estimate", { exact: true }).selectOption("misplaced");
  await button(page, "Skip to end").click();
  await expect(caption(page)).toContainText("Solved in 3 moves");
  expect(fields(page).lesson).toBeUndefined();
  await page.goBack();
  await expect(page.getByRole("img", { name: `examined: ${SEVEN}` })).toBeVisible();
});

test("Page Down and Page Up alone go through every lesson, and each page fits the screen", async ({ page, server }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${server.site}#view=search`);
  await button(page, "Present").click();
  await expect(page.getByRole("banner")).toBeHidden();

  // What each lesson's text relies on, and the one search that is too long to wait for.
  const shown = {
    "seen 5": "new or not",
    "seen 7": "Seen before",
    "seen 9": "Solved in 3 moves",
    "memory 1": "No solution within the limit",
    "memory 2": "full speed",
    "memory 6": "the searches meet",
    "memory 7": "Solved in 26 moves",
    "deepening 7": "This is the goal",
    "estimate 2": "Cut off: 1 + 3 is more than 2",
    "estimate 5": "This is the goal",
    "overestimate 3": "Cut off: 2 + 2",
    "overestimate 4": "No solution found",
    "overestimate 6": "Solved in 3 moves",
    "sorting 2": "This is the goal",
    "sorting 4": "100% of the boards",
  };
  const visited = [];
  while (await button(page, "Next page").isEnabled()) {
    await page.keyboard.press("PageDown");
    const place = `${fields(page).lesson} ${fields(page).page}`;
    visited.push(place);
    await expect(caption(page)).toContainText(shown[place] ?? /\w/);
    expect(await overflow(page), place).toEqual({ sideways: false, below: false });
  }
  expect(visited).toEqual(expect.arrayContaining(Object.keys(shown)));
  const lessons = [...new Set(visited.map((place) => place.split(" ")[0]))];
  expect(lessons).toEqual(["seen", "memory", "deepening", "estimate", "overestimate", "sorting"]);

  for (const place of visited.slice(-6, -1).reverse()) {
    await page.keyboard.press("PageUp");
    expect(`${fields(page).lesson} ${fields(page).page}`).toBe(place);
  }
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Present")).toBeFocused();
});

test("the keyboard alone steps through a search", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&board=${linked(TWO)}`);
  const step = button(page, "Step");
  for (let tabs = 0; tabs < 40 && !(await step.evaluate((element) => element.matches(":focus"))); tabs++) {
    await page.keyboard.press("Tab");
  }
  for (const key of ["Enter", "Space", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByRole("status").filter({ hasText: "c4 → d2 Cut off" })).toBeVisible();
});

for (const [lang, colorScheme, sentence] of [
  ["en", "light", "Cut off"],
  ["zh", "dark", "剪枝"],
]) {
  test(`is accessible and fits a laptop and a phone (${lang}, ${colorScheme})`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    for (const state of ["step=3", "lesson=estimate&page=2"]) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.goto(`${server.site}#view=search&lang=${lang}&${state}`);
      await expect(caption(page)).toContainText(sentence);
      expect(await overflow(page)).toEqual({ sideways: false, below: false });
      await expectAccessible(page);
      await page.setViewportSize({ width: 320, height: 640 });
      expect((await overflow(page)).sideways).toBe(false);
    }
    await page.goto(`${server.site}#view=search&lang=${lang}&compare=bfs,ida`);
    await expect(page.locator("[data-figure=chart] .bar")).toHaveCount(6);
    expect((await overflow(page)).sideways).toBe(false);
    await expectAccessible(page);
  });
}
