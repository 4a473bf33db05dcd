// The reasons in the status, the review of a win, and the other aids to learning.
import { GOAL, SEVEN } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import { button, expectPosition, fieldsOf, openTool, playSquares, puzzleOf, squaresOf } from "./play-helpers.js";

/** A win whose first move sends a knight home, and is wasted. */
const WASTEFUL = ["a3", "c4", ...squaresOf(SEVEN)];
const statusOf = (page) => page.locator("[part=status]");

test("an embedded board gives reasons, reviews a wasted move and shows the shortest solution", async ({
  page,
  server,
}) => {
  await page.goto(server.page('<script src="/knights-puzzle.js"></script><knights-puzzle></knights-puzzle>'));
  const puzzle = puzzleOf(page);
  await playSquares(page, WASTEFUL);
  await page.locator(".moves .wasted").click();
  await expectPosition(puzzle, SEVEN);
  await expect(statusOf(page)).toContainText("Better: white e5 to c4");
  await expect(statusOf(page)).toContainText(
    "black b2 can go home 2 moves later. Move 1 sent a knight home, but was wasted.",
  );
  await expect(puzzle.locator(".arrow")).toBeVisible();
  await expect(page.getByRole("button", { name: /wasted/ })).toBeFocused();

  await page.keyboard.press("End");
  await expect(puzzle.locator(".headline")).toHaveText("Goal reached in 9 moves");
  await button(page, "Show shortest").click();
  await expectPosition(puzzle, SEVEN);
  await expect(statusOf(page)).toContainText("Shortest solution: 7 moves");
  await expect(puzzle).toContainText("5 misplaced knights: 5 moves to go home. 2 more only to steer the empty square.");
  await button(page, "Next").click();
  await button(page, "Next").click();
  await expect(statusOf(page)).toContainText("move 3 of 7: black b2 to d3. It sends a misplaced knight home.");
  await page.keyboard.press("Control+z");
  await expectPosition(puzzle, GOAL);

  await button(page, "Play again").click();
  await playSquares(page, ["a5"]);
  await button(page, "Hint").click();
  await expect(statusOf(page)).toContainText("It takes back the last move.");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a challenge offers to play again, but no better move and no shortest solution", async ({ page, server }) => {
  await page.goto(`${server.site}#mode=challenge`);
  await playSquares(page, WASTEFUL);
  await expect(puzzleOf(page)).toContainText("Match it unaided to move up.");
  await expect(button(page, "Show shortest")).toHaveCount(0);
  await button(page, "Move 1 was wasted. Go there").click();
  await expect(statusOf(page)).toContainText("Move 1 was wasted.");
  await expect(page.locator(".arrow")).toHaveCount(0);
  await page.locator(".moves button").last().click();
  await button(page, "Play again").click();
  await expect.poll(() => fieldsOf(page)).toEqual({ board: SEVEN.replace("*", "_"), mode: "challenge" });
});

test("Ctrl+Z and Ctrl+Y work anywhere on the site, except in a dialog", async ({ page, server }) => {
  await page.goto(`${server.site}#moves=e5d3`);
  await expect(puzzleOf(page)).toContainText("Moves 2");
  for (const [key, count] of [
    ["Control+z", 1],
    ["Meta+z", 0],
    ["Control+Shift+Z", 1],
    ["Control+y", 2],
  ]) {
    await page.keyboard.press(key);
    await expect(puzzleOf(page)).toContainText(`Moves ${count}`);
  }
  await playSquares(page, ["b2"]);
  await page.keyboard.press("Control+z");
  await expect((await openTool(page, "How to solve it")).getByRole("img")).toHaveCount(4);
  await page.keyboard.press("Control+z");
  await expect(puzzleOf(page)).toContainText("Moves 2");
});

test("no reason moves the buttons, and the goal can be enlarged", slow, async ({ page, server }) => {
  for (const [width, lang] of [
    [320, "en"],
    [360, "en"],
    [360, "zh"],
    [640, "en"],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    await page.goto(`${server.site}#moves=${WASTEFUL.join("")}&at=0&lang=${lang}`);
    const actions = page.locator(".actions");
    const place = () => actions.evaluate((row) => [row.offsetTop, row.offsetHeight, row.scrollWidth]);
    const before = await place();
    await page.locator(".moves li:last-child button").click();
    await expect(page.locator(".result")).toBeVisible();
    for (const [control, result] of [
      [".first-wasted", ".arrow"],
      [".actions > .wide:nth-child(2)", ".explanation"],
    ]) {
      await page.locator(control).click();
      await expect(page.locator(result)).toBeAttached();
      expect(await place(), `${width} ${lang} ${control}`).toEqual(before);
    }
  }
  await page.getByLabel("Enlarge").click();
  expect((await page.locator(".goal .picture").boundingBox()).width).toBeGreaterThan(150);
});
