// The lessons, presenter mode and the first visit.
import { readFileSync } from "node:fs";
import { search } from "../../dist/index.js";
import { lessonStrings } from "../../www/locales/lessons.js";
import { SEVEN } from "../boards.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, fields, linked, overflow, TWO } from "./search-helpers.js";

function finish(board, options) {
  const running = search(board, options);
  while (running.state.status === "running") running.run(1e6);
  return running.state;
}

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
  await expect(page.getByRole("img", { name: `The start: ${SEVEN}` })).toBeVisible();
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
      "sorting 5": "Cut off: 2 + 2",
      "sorting 6": "38% of the boards",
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
      const [number, count] = (await page.locator(".page-number").textContent()).split(" / ");
      await expect(page.locator(".question")).toHaveCount(number === count ? 1 : 0);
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

test("Page Up from lesson 1 returns to the latest settings, however the lesson was opened", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#view=search&board=${linked(TWO)}&algorithm=astar&present=true`);
  await expect(caption(page)).toBeVisible();
  for (const key of ["PageDown", "PageUp", "Escape"]) await page.keyboard.press(key);
  await page.getByLabel("Algorithm").selectOption("greedy");
  await page.getByRole("link", { name: "Seen boards" }).click();
  await button(page, "Present").click();
  await page.keyboard.press("PageUp");
  await expect(page.getByLabel("Algorithm")).toHaveValue("greedy");
  expect(fields(page)).toMatchObject({ board: linked(TWO), present: "true" });
  await page.getByLabel("Algorithm").press("PageDown");
  expect(fields(page).lesson).toBe("seen");
});

test("every count that a lesson quotes is the real search's, in both languages", async ({ page, server }) => {
  const contest = { algorithm: "ida", heuristic: "differing-minus-one", limit: 15 };
  const expanded = (board, ...searches) => searches.map((options) => finish(board, options).expanded);
  const result = (board, options) => [finish(board, options).expanded, finish(board, options).distance];
  const sorting = (limit) => [false, true].map((ordered) => ({ algorithm: "ida", ordered, limit }));
  // For each page, the numbers in its paragraph, computed from the board that the page opens.
  const quoted = {
    "sorting 3 sortingSolves": (board) => expanded(board, ...sorting()),
    "sorting 4 sortingFails": (board) => [...new Set(expanded(board, ...sorting(17)))],
    "sorting 6 undoComparison": (board) => [15, ...expanded(board, { ...contest, allowUndo: true }, contest)],
    "greedy 2 greedyLong": (board) => result(board, { algorithm: "greedy" }),
    "greedy 3 astarShortest": (board) => result(board, { algorithm: "astar" }),
    "greedy 4 astarCost": (board) => result(board, { algorithm: "astar" }).reverse(),
    "greedy 5 weighted": (board) => [2, ...result(board, { algorithm: "astar", heuristic: "2 * misplaced" })],
  };
  const numbersIn = (text) => text.match(/\d+(,\d{3})*/g).map((number) => Number(number.replaceAll(",", "")));
  const boardOf = async (lesson, number) => {
    await page.goto(`${server.site}#view=search&lesson=${lesson}&page=${number}`);
    await expect.poll(() => fields(page).board).toBeDefined();
    return fields(page).board;
  };
  for (const [place, numbers] of Object.entries(quoted)) {
    const [lesson, number, paragraph] = place.split(" ");
    const real = numbers(await boardOf(lesson, number));
    await expect(page.locator(".lesson")).toContainText(lessonStrings.en.paragraphs[paragraph]);
    for (const { paragraphs } of Object.values(lessonStrings))
      expect(numbersIn(paragraphs[paragraph]), place).toEqual(real);
  }

  const board = await boardOf("sorting", 3);
  const [unsorted, sorted] = sorting().map((options) => finish(board, options).perBound.slice(0, -1));
  expect(sorted).toEqual(unsorted);

  const { perDepth } = finish(await boardOf("memory", 1), { algorithm: "bfs", limit: 10 });
  for (const { lessons } of Object.values(lessonStrings)) {
    expect(numbersIn(lessons.memory.question)).toEqual([1, 9, 10, perDepth[9], perDepth[10], 20]);
  }
  const manual = readFileSync("docs/teaching.md", "utf8");
  for (const { question } of Object.values(lessonStrings.en.lessons)) expect(manual).toContain(question);
});

test("published links open their lesson's page", async ({ page, server }) => {
  for (const [link, number, sentence] of [
    ["board=11111/0_111/00111/00000/00100&algorithm=greedy&step=35&lesson=greedy&page=2", "2 / 6", "Solved in 8 moves"],
    ["board=01011/110_1/01110/01010/00100&limit=17&compare=ida%2Cida.ordered&lesson=sorting&page=4", "4 / 6", "100%"],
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
  test(`a first visit shows a tree and the way into lesson 1 (${lang})`, async ({ page, server }) => {
    const { start, wholeLab, lessons } = lessonStrings[lang];
    await page.goto(`${server.site}#lang=${lang}`);
    await page.locator("[data-square=e5]").first().click();
    await page.getByRole("link", { name: words.tab }).click();
    await expect(page.locator("[data-status]")).toHaveCount(14);
    await expect(page.locator(".code, .counters")).toHaveCount(0);
    await expect(page.getByRole("main").locator(":is(button, select, input):visible")).toHaveCount(6);
    await page.reload();
    await button(page, start).click();
    await expect(page.getByRole("heading", { name: lessons.seen.title })).toBeVisible();
    await page.goBack();
    await button(page, words.step).click();
    await expectAccessible(page);
    await button(page, wholeLab).click();
    await expect(counter(page, "step")).toHaveText("18");
    expect(fields(page)).toMatchObject({ algorithm: "astar", step: "18", moves: "e5" });

    await page.goto(`${server.site}#view=search&lang=${lang}&board=${linked(TWO)}`);
    await expect(counter(page, "step")).toHaveText("0");
  });
}
