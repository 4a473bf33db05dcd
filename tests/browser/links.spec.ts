import { neighbors, solve } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import {
  button,
  expectPosition,
  fieldsOf,
  openTool,
  pickPreset,
  playSquares,
  puzzleOf,
  square,
} from "./play-helpers.js";

const SOLUTION = solve(SEVEN).moves;
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

// Users save links, so these must keep working. Add to this list, and never change an entry.
const RELEASED_LINKS = [
  ["board=01011/110_1/01110/01010/00100", EIGHTEEN, "Your move"],
  ["board=10110%2F01*11%2F10111%2F01001%2F00000&moves=e5d3", "10111/01011/101*1/01001/00000", "Move 2: black d3 to e5"],
  ["board=10110/01_11/10111/01001/00000&moves=e5d3&at=1&view=play&lang=zh", "1011*/01011/10111/01001/00000", "第 1 步"],
  ["board=10110/01_11/10111/01001/00000&moves=e5d3b2c4a3b5c3&at=0&solution=0", SEVEN, "move 1 of 7"],
  [
    "board=10110/01_11/10111/01001/00000&goal=1011_/01011/10111/01001/00000&moves=e5",
    "1011*/01011/10111/01001/00000",
    "Goal reached in 1 move",
  ],
  ["board=10110/01_11/10111/01001/00000&mode=solution&theme=dark&view=embed", SEVEN, "7 moves"],
  ["board=10110/01_11/10111/01001/00000&mode=challenge&marks=b5%20e5&arrows=e5c4", SEVEN, "Challenge"],
  ["board=10110/01_11/10111/01001/00000&amp;moves=e5&amp;at=0.", SEVEN, "e5→c4"],
];

test("links from earlier releases open the same games", async ({ page, server }) => {
  for (const [fragment, position, text] of RELEASED_LINKS) {
    await page.goto(`${server.site}#${fragment}`);
    await expectPosition(puzzleOf(page), position);
    await expect(puzzleOf(page)).toContainText(text);
  }
});

test(
  "the URL tracks the game and survives a reload, and moves add no history entries",
  slow,
  async ({ page, server }) => {
    await page.goto(server.site);
    const puzzle = puzzleOf(page);
    await expectPosition(puzzle, SEVEN);
    const entries = await page.evaluate(() => history.length);
    for (const { from } of SOLUTION.slice(0, 3)) await square(puzzle, from).click();
    await button(puzzle, "Undo").click();
    expect(fieldsOf(page)).toMatchObject({ moves: "e5d3b2", at: "2" });
    expect(await page.evaluate(() => history.length)).toBe(entries);

    await page.reload();
    await expectPosition(puzzle, SOLUTION[1].board);
    await button(puzzle, "Redo").click();
    await button(puzzle, "Solve").click();
    await button(puzzle, "Next").click();
    await page.reload();
    await expect(puzzle).toContainText("move 2 of 4");
    await expect(puzzle).toContainText("Shortest solution: 4 moves");

    await pickPreset(page, "Judges' sample (18)");
    await expectPosition(puzzle, EIGHTEEN);
    await page.goBack();
    await expectPosition(puzzle, SOLUTION[3].board);

    for (const view of ["Judge", "Search lab", "Play"])
      await page.getByRole("link", { name: view, exact: true }).click();
    await expectPosition(puzzle, SOLUTION[3].board);
  },
);

test("Back closes a dialog and keeps the game, and a closed dialog needs no Back of its own", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  await pickPreset(page, "Judges' sample (18)");
  const [move] = neighbors(EIGHTEEN);
  await square(page, move.from).click();
  await expect(await openTool(page, "Edit start")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectPosition(puzzleOf(page), move.board);

  for (const name of ["Share", "Embed"]) await button(await openTool(page, name), "Close").click();
  await page.goBack();
  await expectPosition(puzzleOf(page), SEVEN);
  await page.goForward();
  await expectPosition(puzzleOf(page), move.board);
});

test("a pushState call that the browser rejects is retried", async ({ page, server }) => {
  await page.goto(server.site);
  await square(page, "e5").click();
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await pickPreset(page, "Judges' sample (18)");
  await expectPosition(puzzleOf(page), EIGHTEEN);
  await page.evaluate(() => delete history.pushState);
  await expect(page).toHaveURL(/board=01011/);
  await page.goBack();
  await expectPosition(puzzleOf(page), SOLUTION[0].board);
});

test("opening a lesson does not change the Play tab's game, even after a reload", async ({ page, server }) => {
  const [move] = neighbors(EIGHTEEN);
  await page.goto(`${server.site}#board=${EIGHTEEN}&moves=${move.from}`);
  await page.getByRole("link", { name: "Search lab" }).click();
  await page.getByRole("link", { name: /^1\./ }).click();
  await expect(page).not.toHaveURL(/board=01011/);
  await page.reload();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expectPosition(puzzleOf(page), move.board);
  await expect(button(page, "Hint")).toBeVisible();
});

test("the selected language is remembered, unless a link specifies another", async ({ page, server }) => {
  await page.goto(server.site);
  await button(page, "中文").click();
  await page.goto(server.site);
  await expect(button(page, "提示")).toBeVisible();
  await page.goto(`${server.site}#lang=en`);
  await expect(button(page, "Hint")).toBeVisible();
});

test("Back does not undo the language", async ({ page, server }) => {
  await page.goto(`${server.site}#lang=en`);
  await pickPreset(page, "Judges' sample (18)");
  await button(page, "中文").click();
  await page.goBack();
  await expectPosition(puzzleOf(page), SEVEN);
  await expect(button(page, "提示")).toBeVisible();
  await page.reload();
  await expect(button(page, "提示")).toBeVisible();
});

test("Copy link gives the same game, and never contains * or ends in _", async ({ page, context, server }) => {
  const board = "11111/01111/00011/00001/0000*";
  await page.goto(`${server.site}#board=${board}`);
  await button(await openTool(page, "Share"), "Copy link").click();
  expect(await clipboard(page)).toBe(`${server.site}#board=11111/01111/00011/00001/0000_&view=play`);

  const move = neighbors(board)[0];
  await page.keyboard.press("Escape");
  await playSquares(page, [move.from, move.to]);
  await button(page, "Undo").click();
  await button(await openTool(page, "Share"), "Copy moves").click();
  expect(await clipboard(page)).toMatch(/\n1\. black d3-e1\n$/);
  await button(page, "Copy link").click();
  const link = await clipboard(page);
  const friend = await context.newPage();
  await friend.goto(link);
  await expectPosition(puzzleOf(friend), move.board);
  await friend.close();

  await button(page, "Copy challenge").click();
  expect(await clipboard(page)).toBe(`${server.site}#board=11111/01111/00011/00001/0000_&mode=challenge`);
});

const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
for (const [name, fragment, message, position] of [
  ["a short board", "board=10110/01_11&moves=e5", "“board”", SEVEN],
  ["a bad goal", `board=${EIGHTEEN}&goal=1`, /“goal”.*goal shown is the standard one/, EIGHTEEN],
  ["an illegal move", `board=${SEVEN}&moves=e5a1d3`, "Move 2", SOLUTION[0].board],
  ["a cursor past the end", `board=${SEVEN}&moves=e5&at=2`, "from 0 to 1", SOLUTION[0].board],
  ["10,001 moves", `board=${SEVEN}&moves=${"a5c4".repeat(5000)}a5`, "more than 10,000 moves", SEVEN],
  ["broken escapes", "board=%E0%A4%A", "“board”", SEVEN],
  ["markup for moves", `board=${SEVEN}&moves=${markup}`, "<i", SEVEN],
  ["markup for a view", `view=${markup}`, "<img src=x", SEVEN],
]) {
  test(`a link with ${name} gets a message and a working board`, slow, async ({ page, server }) => {
    await page.goto(`${server.site}#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("img")).toHaveCount(0);
    await expectPosition(puzzleOf(page), position);
    const move = neighbors(position)[0];
    await square(page, move.from).click();
    await expectPosition(puzzleOf(page), move.board);
  });
}

test("a game of 10,000 moves opens, is played on to the goal, and still has a link", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=${"a5c4".repeat(5000)}`);
  for (const { from } of SOLUTION) await square(page, from).click();
  await expect(puzzleOf(page)).toContainText("The fewest is 7.");
  await page.reload();
  await expectPosition(puzzleOf(page), GOAL);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
