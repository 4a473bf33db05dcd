import { search } from "../../dist/index.js";
import { GOAL, SEVEN, SWAP } from "../boards.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, fields, linked, overflow, TWO, tabTo } from "./search-helpers.js";

test("the link contains the settings and the step, and leaves a game alone until the board changes", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#board=${linked(SEVEN)}&moves=e5&at=0&view=search`);
  await page.getByLabel("Algorithm").selectOption("bfs");
  await page.getByLabel("Remember seen boards").uncheck();
  await page.getByLabel("Limit", { exact: true }).fill("9");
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

test("the comparison is chosen with checkboxes and kept in the link", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#view=search`);
  await button(page, "Compare").click();
  await page.getByRole("checkbox", { name: "Iterative deepening" }).uncheck();
  await expect(page.getByRole("checkbox", { name: "IDA* (sorted)" })).toBeHidden();
  await button(page, "More").click();
  await page.getByRole("checkbox", { name: "IDA* (sorted)" }).check();
  await expect(page.getByRole("cell", { name: "7 moves" })).toHaveCount(5);
  expect(fields(page).compare).toBe("bfs,bidirectional,astar,ida,ida.ordered");
});

test("a damaged link gets a message and a lab that works", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&lesson=<b>x&algorithm=guess`);
  await expect(page.getByRole("alert")).toHaveText([/lesson "<b>x" that does not exist/, /"algorithm" must be one of/]);
  await button(page, "Use the default").click();
  await button(page, "Step").click();
  await expect(caption(page)).toHaveText("Search from the start with the bound at 5.");
});

test("a lesson is a link, and closing it leaves its settings editable", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search`);
  await page.getByRole("link", { name: "Overestimates" }).click();
  for (let i = 0; i < 2; i++) await button(page, "Next page").click();
  await expect(caption(page)).toContainText("Cut off: 2 + 2 is more than 3.");
  await expect(page.locator(".facts")).toContainText(/Limit\s*3/);
  await page.reload();
  await button(page, "Next page").click();
  await expect(caption(page)).toContainText("No solution found within the limit of 3 moves");
  await button(page, "Close the lesson").click();
  await page.getByLabel("Heuristic estimate").selectOption("misplaced");
  await button(page, "Skip to end").click();
  await expect(caption(page)).toContainText("Solved in 3 moves");
  expect(fields(page).lesson).toBeUndefined();
  await page.goBack();
  await expect(page.getByRole("img", { name: `examined: ${SEVEN}` })).toBeVisible();
});

test(
  "Page Down and Page Up alone go through every lesson, and each page fits the screen",
  slow,
  async ({ page, server }) => {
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
      "memory 8": "the boards stored",
      "deepening 7": "This is the goal",
      "estimate 2": "Cut off: 1 + 3 is more than 2",
      "estimate 5": "This is the goal",
      "overestimate 3": "Cut off: 2 + 2",
      "overestimate 4": "No solution found",
      "overestimate 6": "Solved in 3 moves",
      "sorting 2": "This is the goal",
      "sorting 4": "100% of the boards",
      "greedy 1": "looks nearest",
      "greedy 2": "Solved in 6 moves",
      "greedy 3": "Solved in 4 moves",
      "greedy 4": "Solved in 12 moves",
      "greedy 5": "Solved in 14 moves",
      "greedy 6": "1 of 3 reached",
      "admissible 1": "It overestimates on",
      "admissible 2": "4 moves. Mean h",
      "admissible 3": "It overestimates on",
      "admissible 4": "12 moves. Mean h",
      "admissible 5": "Checking",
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
    expect(lessons).toEqual([
      "seen",
      "memory",
      "deepening",
      "estimate",
      "overestimate",
      "sorting",
      "greedy",
      "admissible",
    ]);

    for (const place of visited.slice(-6, -1).reverse()) {
      await page.keyboard.press("PageUp");
      expect(`${fields(page).lesson} ${fields(page).page}`).toBe(place);
    }
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(button(page, "Present")).toBeFocused();
  },
);

test("the user's own settings are the page before the lessons", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&board=${linked(TWO)}&algorithm=astar&step=5`);
  await button(page, "Present").click();
  const own = fields(page);
  await page.keyboard.press("PageUp");
  expect(fields(page)).toEqual(own);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: "Why remember seen boards?" })).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect(counter(page, "step")).toHaveText("5");
  expect(fields(page)).toEqual(own);
});

test("the step survives switching to Compare, and a link copied while seeking has the target step", async ({
  page,
  server,
  context,
}) => {
  await page.goto(`${server.site}#view=search&step=12`);
  await button(page, "Compare").click();
  await button(page, "Watch").click();
  await expect(counter(page, "step")).toHaveText("12");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${server.site}#view=search&board=${linked(SWAP)}&step=9000000000`);
  await expect(caption(page)).toContainText("Bound");
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("step=9000000000");
});

test("a link opens on the same figure on a laptop and a phone", async ({ page, server }) => {
  const drawn = [];
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 700 },
  ]) {
    await page.setViewportSize(viewport);
    await page.goto("about:blank");
    await page.goto(`${server.site}#board=${linked(SEVEN)}&algorithm=astar&step=171&view=search`);
    await expect(counter(page, "step")).toHaveText("171");
    await expect(page.locator("[part=tree]")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("[data-figure=tree] .current")).toBeInViewport();
    await expect(page.locator(".pinned .strong")).toBeInViewport({ ratio: 1 });
    expect((await overflow(page)).sideways).toBe(false);
    drawn.push([await page.locator("[data-status]").count(), await page.locator(".small-board").count()]);
  }
  expect(drawn[0][0]).toBeGreaterThan(100);
  expect(drawn[1]).toEqual(drawn[0]);
});

test("a bidirectional search lists the queue of the end that goes next", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&lesson=memory&page=4`);
  await expect(counter(page, "step")).toHaveText("9");
  for (let i = 0; i < 2; i++) await button(page, "Step").click();
  await expect(counter(page, "step")).toHaveText("11");
  const { board } = search(fields(page).board, { algorithm: "bidirectional" })
    .step(30)
    .slice(11)
    .find(({ kind }) => kind === "expand");
  await expect(page.locator(".frontier li svg").first()).toHaveAttribute("aria-label", board);
});

test("the keyboard alone steps through a search", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&board=${linked(TWO)}`);
  await tabTo(page, button(page, "Step"));
  for (const key of ["Enter", "Space", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByRole("status").filter({ hasText: "c4 → d2 Cut off" })).toBeVisible();
});

for (const [lang, colorScheme, sentence] of [
  ["en", "light", "Cut off"],
  ["zh", "dark", "剪枝"],
]) {
  test(`is accessible and fits a laptop and a phone (${lang}, ${colorScheme})`, slow, async ({ page, server }) => {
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
