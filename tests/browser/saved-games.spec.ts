// No ordinary action loses a game or changes a result.
import { generate, solve } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { button, expectPosition, fieldsOf, playSquares, puzzleOf, squaresOf } from "./play-helpers.js";
import {
  expectListed,
  linked,
  openListed,
  resumeButton,
  statusOf,
  storedRecords,
  takeHint,
  visit,
} from "./saved-helpers.js";

const SHORT = solve(SEVEN).moves;
const LONG = solve(EIGHTEEN).moves;
const WASTEFUL = ["a3", "c4", ...squaresOf(SEVEN)];

test("help on a friend's link leaves the player's own game in My puzzles", async ({ page, server }) => {
  await page.goto(`${server.site}#board=${EIGHTEEN}`);
  await playSquares(page, squaresOf(EIGHTEEN).slice(0, 9));
  await visit(page, `${server.site}#board=${SEVEN}&moves=e5`);
  await expectListed(page, [/9 moves so far/]);
  await takeHint(page);

  await visit(page, server.site);
  await expectPosition(puzzleOf(page), SHORT[0].board);
  await expectListed(page, [/7-move puzzle\s+1 move with help so far/, /18-move puzzle\s+9 moves so far/]);
  await button(page, "My puzzles").click();
  await expectAccessible(page);
  await page.goto(new URL(await page.getByRole("link", { name: /9 moves/ }).getAttribute("href"), server.site).href);
  await playSquares(page, squaresOf(EIGHTEEN).slice(9));
  await expect(page.getByText("Level 19").first()).toBeVisible();
  await expectListed(page, [/Solved in 18 moves\s*$/, /1 move with help/]);
});

test("a stale tab shows that there is a newer game, and a move there keeps it", async ({ context, page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}`);
  await playSquares(page, ["e5"]);
  const newer = await context.newPage();
  await newer.goto(server.site);
  await playSquares(newer, ["d3", "b2"]);
  await newer.close();

  await expect(resumeButton(page)).toHaveText(/3 moves/);
  await playSquares(page, ["c4"]);
  await visit(page, server.site);
  await expectPosition(puzzleOf(page), SEVEN);
  await resumeButton(page).click();
  await expectPosition(puzzleOf(page), SHORT[2].board);
  await playSquares(page, squaresOf(SEVEN).slice(3));
  await expectListed(page, [/Solved in 7 moves\s*$/]);
});

test("a bookmark made at a first visit opens the game last played", async ({ page, server }) => {
  await page.goto(server.site);
  await expect(puzzleOf(page).locator("[part=fewest]")).toHaveText("7");
  expect(page.url()).toBe(server.site);
  expect(await storedRecords(page)).toEqual({});

  await page.goto(`${server.site}#board=${EIGHTEEN}`);
  await playSquares(page, [LONG[0].from]);
  await visit(page, server.site);
  await expectPosition(puzzleOf(page), LONG[0].board);
  await expect(puzzleOf(page).locator("[part=fewest]")).toHaveText("18");
  expect(page.url()).toBe(server.site);
  await playSquares(page, [LONG[1].from]);
  expect(fieldsOf(page)).toEqual({ board: linked(EIGHTEEN), moves: LONG[0].from + LONG[1].from });
});

test("a link to the start of a saved puzzle opens there, and keeps the saved game", async ({ page, server }) => {
  await page.goto(server.site);
  await playSquares(page, ["e5", "d3"]);
  await visit(page, `${server.site}#board=${SEVEN}`);
  await expectPosition(puzzleOf(page), SEVEN);
  await playSquares(page, ["a5"]);
  await page.reload();
  await resumeButton(page).click();
  await expectPosition(puzzleOf(page), SHORT[1].board);
  await button(page, "Undo").click();
  expect(fieldsOf(page).moves).toBe("a5");
});

test("finishing a friend's game is a win with help, and leaves the level", async ({ page, server }) => {
  const moves = squaresOf(EIGHTEEN);
  await page.goto(`${server.site}#board=${EIGHTEEN}&moves=${moves.slice(0, -1).join("")}`);
  await playSquares(page, moves.slice(-1));
  for (const load of [async () => {}, () => page.reload(), () => visit(page, server.site)]) {
    await load();
    await expect(statusOf(page)).toContainText("with help");
    await expectListed(page, [/Solved in 18 moves with help/]);
    await expect(page.getByText("Level 7").first()).toBeVisible();
  }
});

test("help after a win does not change its result, nor does a later win with help", async ({ page, server }) => {
  await page.goto(server.site);
  await playSquares(page, WASTEFUL);
  await puzzleOf(page)
    .locator("[part=moves]")
    .getByRole("button", { name: /wasted/ })
    .click();
  await expect(statusOf(page)).toContainText("Better: ");
  await page.reload();
  await puzzleOf(page).locator("[part=moves]").getByRole("button").last().click();
  await expect(statusOf(page)).toContainText("Goal reached in 9 moves");
  await expect(statusOf(page)).not.toContainText("with help");

  await button(page, "Play again").click();
  await playSquares(page, squaresOf(SEVEN));
  await expect(statusOf(page)).toContainText("with help");
  await expectListed(page, [/Solved in 9 moves\s*$/]);
  await expect(page.getByText("Level 7").first()).toBeVisible();
});

test("Show moves left on one puzzle is no help on the next one opened", async ({ page, server }) => {
  await page.goto(server.site);
  await playSquares(page, ["e5"]);
  await page.goto(`${server.site}#board=${EIGHTEEN}`);
  await page.getByLabel("Show moves left").check();
  await expect(statusOf(page)).toContainText("18 moves left");
  await openListed(page, /1 move so far/);
  await expect(page.getByLabel("Show moves left")).not.toBeChecked();
  await playSquares(page, squaresOf(SEVEN).slice(1));
  await expectListed(page, [/Solved in 7 moves\s*$/, /0 moves with help/]);
});

test("a switch of view keeps the game, its hint and its undo history", async ({ page, server }) => {
  await page.goto(server.site);
  await playSquares(page, ["e5", "d3"]);
  await button(page, "Reset").click();
  await takeHint(page);
  await page.getByRole("link", { name: "Judge", exact: true }).click();
  await expect(puzzleOf(page)).toBeHidden();
  // The hidden view must not take these keys.
  await page.keyboard.press("Control+z");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(statusOf(page)).toContainText("A best move is white e5");
  await button(page, "Undo").click();
  await expectPosition(puzzleOf(page), SHORT[1].board);
});

test("Today's puzzle follows the local date, resumes, and has a result to copy", async ({ browser, server }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ timezoneId: "Pacific/Auckland", permissions });
  const page = await context.newPage();
  // It is still Sunday in UTC.
  await page.clock.setFixedTime("2025-03-02T20:00:00Z");
  const board = generate({ distance: 6, seed: "2025-03-03" });
  const { moves } = solve(board);
  await page.goto(server.site);
  await button(page, "Today's puzzle").click();
  await expectPosition(puzzleOf(page), board);
  await playSquares(page, [moves[0].from]);

  await visit(page, `${server.site}#board=${SEVEN}`);
  await playSquares(page, ["e5"]);
  await button(page, "Today's puzzle").click();
  await expectPosition(puzzleOf(page), moves[0].board);
  await playSquares(page, squaresOf(board).slice(1));
  await button(page, "Copy result").click();
  const link = `${server.site}#board=${linked(board)}&seed=2025-03-03&mode=challenge`;
  const [result, copiedLink] = (await page.evaluate(() => navigator.clipboard.readText())).split(/ (?=http)/);
  expect(result).toBe("Knights puzzle 2025-03-03: solved in 6 moves (fewest 6).");
  expect(copiedLink.split("&").sort()).toEqual(link.split("&").sort());

  await openListed(page, /1 move so far/);
  await openListed(page, /2025-03-03.*Solved in 6 moves/);
  await expectPosition(puzzleOf(page), GOAL);
  await context.close();
});
