// The lessons, presenter mode and the first visit.
import { lessonStrings } from "../../www/locales/lessons.js";
import { SEVEN } from "../boards.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, fields, finish, linked, overflow, settingsOf, TWO } from "./search-helpers.js";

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
  await expect(button(page, "Start lesson 1")).toBeVisible();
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
      "seen 10": "the boards expanded",
      "seen 11": "No solution within the limit",
      "seen 12": "full speed",
      "seen 13": /Breadth-first \(BKDR\) compared with/,
      "memory 1": "No solution within the limit",
      "memory 2": "full speed",
      "memory 6": "the searches meet",
      "memory 7": "Solved in 26 moves",
      "memory 8": "the boards stored",
      "deepening 7": "This is the goal",
      "estimate 2": "Cut off: 1 + 3 is more than 2",
      "estimate 5": "This is the goal",
      "estimate 9": "c5 → b3",
      "overestimate 3": "Cut off: 2 + 2",
      "overestimate 4": "No solution found",
      "overestimate 6": "Solved in 3 moves",
      "sorting 2": "This is the goal",
      "sorting 4": "100% of the boards",
      "sorting 5": "Cut off: 2 + 2",
      "sorting 6": "38% of the boards",
      "sorting 7": /100% of the boards.*fewer on 0 of 20/,
      "greedy 1": "looks nearest",
      "greedy 2": "Solved in 8 moves",
      "greedy 3": "Solved in 6 moves",
      "greedy 4": "Solved in 12 moves",
      "greedy 5": "Solved in 14 moves",
      "greedy 6": "1 of 3 reached",
      "admissible 1": "It overestimates on",
      "admissible 2": "4 moves. Mean h",
      "admissible 3": "It overestimates on",
      "admissible 4": "Check",
      "admissible 5": "Checking",
      "bounds 1": "Solved in 12 moves",
      "bounds 2": "Solved in 12 moves",
      "bounds 3": /: 9\d% of the boards expanded/,
      "bounds 4": /: 2\.\d times the boards expanded/,
      "solver 1": "Solved in 18 moves",
      "solver 4": "Solved in 18 moves",
      "solver 5": "each size of its table",
      "solver 6": "The real solver compared with",
    };
    const visited = [];
    while (await button(page, "Next page").isEnabled()) {
      await page.keyboard.press("PageDown");
      const place = `${fields(page).lesson} ${fields(page).page}`;
      visited.push(place);
      await expect(caption(page)).toContainText(shown[place] ?? /\w/);
      expect(await overflow(page), place).toEqual({ sideways: false, below: false });
      const isCropped = (all) => all.some((box) => box.scrollWidth > box.clientWidth + 1);
      await expect.poll(() => page.locator(".panned").evaluateAll(isCropped), place).toBe(false);
      expect(await page.locator("[data-counter], select").filter({ visible: true }).count(), place).toBeLessThan(2);
      await expect(page.locator(".primary:visible"), place).toHaveCount(1);
      const [number, count] = (await page.locator(".page-number").textContent()).split(" / ");
      await expect(page.locator(".question")).toHaveCount(number === count ? 1 : 0);
    }
    expect(visited).toEqual(expect.arrayContaining(Object.keys(shown)));
    const lessons = [...new Set(visited.map((place) => place.split(" ")[0]))];
    expect(lessons).toEqual(Object.keys(lessonStrings.en.lessons));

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
  await expect(page.getByRole("heading", { name: "Why remember seen boards" })).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect(counter(page, "step")).toHaveText("5");
  expect(fields(page)).toEqual(own);
});

test("Page Up from lesson 1 returns to the latest settings, however the lesson was opened", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#view=search&board=${linked(TWO)}&algorithm=astar&present=true`);
  await expect(caption(page)).toBeVisible();
  for (const key of ["PageDown", "PageUp", "Escape"]) await page.keyboard.press(key);
  await page.getByLabel("Algorithm").selectOption("greedy");
  await button(page, "Lessons").click();
  await page.getByRole("link", { name: "Seen boards" }).click();
  await button(page, "Present").click();
  await page.keyboard.press("PageUp");
  await expect(page.getByLabel("Algorithm")).toHaveValue("greedy");
  expect(fields(page)).toMatchObject({ board: linked(TWO), present: "true" });
  await page.getByLabel("Algorithm").press("PageDown");
  expect(fields(page).lesson).toBe("seen");
});

test("a lesson's figures come from its page's searches, and none is typed in", async ({ page, server }) => {
  for (const { paragraphs, lessons } of Object.values(lessonStrings)) {
    const texts = [...Object.values(paragraphs), ...Object.values(lessons).map(({ question }) => question)];
    // What remains is a weight, a formula, the number of a page or a lesson, or a depth to guess at.
    const settings = /[wh] = \d|floor\(.*?\)|(page|lesson|depth|base) \d+|第 \d+ [页课层]/g;
    for (const text of texts.filter((text) => typeof text === "string")) {
      expect(text.replace(settings, "")).not.toMatch(/\d/);
    }
  }

  for (const lang of ["en", "zh"]) {
    await page.goto(`${server.site}#view=search&lesson=sorting&page=4&lang=${lang}`);
    await expect(page.locator("tbody tr")).toHaveCount(2);
    const { board, limit } = await settingsOf(page);
    const { expanded, sortComparisons } = finish(board, { algorithm: "ida", ordered: true, limit: Number(limit) });
    for (const count of [expanded, sortComparisons].map((value) => value.toLocaleString("en"))) {
      await expect(page.locator(".lesson")).toContainText(count);
      await expect(page.locator("tbody tr").last()).toContainText(count);
    }
  }

  // "All in the last bound."
  await page.goto(`${server.site}#view=search&lesson=sorting&page=3`);
  await expect(page.locator(".page-number")).toHaveText("3 / 7");
  const { board } = await settingsOf(page);
  const [unsorted, sorted] = [false, true].map((ordered) => finish(board, { algorithm: "ida", ordered }).perBound);
  expect(sorted.slice(0, -1)).toEqual(unsorted.slice(0, -1));
  expect(sorted.at(-1).expanded).toBeLessThan(unsorted.at(-1).expanded);

  await page.goto(`${server.site}#view=search&lesson=admissible&page=2`);
  await expect(page.locator(".page-number")).toHaveText("2 / 5");
  await expect(page.locator(".lesson")).toContainText((await settingsOf(page)).heuristic.replace("*", "×"));
});

test("published links open their lesson's page", async ({ page, server }) => {
  for (const [link, number, sentence] of [
    ["board=11111/0_111/00111/00000/00100&algorithm=greedy&step=35&lesson=greedy&page=2", "2 / 6", "Solved in 8 moves"],
    ["board=01011/110_1/01110/01010/00100&limit=17&compare=ida%2Cida.ordered&lesson=sorting&page=4", "4 / 7", "100%"],
    ["board=11011/01111/0_111/00001/00000&algorithm=bfs&step=12&lesson=seen&page=7", "7 / 13", "Seen before"],
  ]) {
    await page.goto(`${server.site}#${link}&view=search`);
    await expect(page.locator(".page-number")).toHaveText(number);
    await expect(caption(page)).toContainText(sentence);
  }
});

for (const [lang, words] of [
  ["en", { tab: "Search lab", step: "Step" }],
  ["zh", { tab: "搜索实验室", step: "单步" }],
]) {
  test(`a first visit lists the lessons, whatever is being played (${lang})`, async ({ page, server }) => {
    const { start, wholeLab, heading, lessons } = lessonStrings[lang];
    await page.goto(`${server.site}#lang=${lang}&board=${linked(TWO)}`);
    await page.getByRole("link", { name: words.tab }).click();
    const cards = page.getByRole("navigation", { name: heading }).getByRole("link");
    await expect(cards).toContainText(Object.values(lessons).map(({ title }) => title));
    const sketches = await cards.locator("svg").evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));
    expect(new Set(sketches).size).toBe(Object.keys(lessons).length);
    await expect(page.locator(".primary:visible")).toHaveText([start]);
    await expectAccessible(page);
    await page.reload();
    await button(page, start).click();
    await expect(page.getByRole("heading", { name: lessons.seen.title })).toBeVisible();
    await page.goBack();
    await button(page, wholeLab).click();
    await expect(button(page, words.step)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.locator(".primary:visible")).toHaveText([words.step]);
    await button(page, heading).click();
    await button(page, wholeLab).click();
    await expect(counter(page, "step")).toHaveText("18");
    expect(fields(page)).toMatchObject({ algorithm: "astar", step: "18", board: linked(SEVEN) });
  });
}
