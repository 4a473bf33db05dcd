// What the play view shows a player: one primary action, the goal on the board, and the result card.
import { SEVEN } from "../boards.js";
import { expect, test } from "./fixtures.js";
import { button, expectPosition, playSquares, puzzleOf, square, squaresOf } from "./play-helpers.js";

const WASTEFUL = ["a5", "c4", ...squaresOf(SEVEN)];
const primaryButtons = (page) => page.locator("button.primary:visible");

test.use({ viewport: { width: 360, height: 720 } });

test("the board is the primary action in a game, then Next in a solution, then Next puzzle", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  await expect(page.locator(".movable:not(.faint)")).toHaveCount(6);
  await expect(primaryButtons(page)).toHaveCount(0);
  await button(page, "Solve").click();
  await expect(primaryButtons(page)).toHaveText(["Next"]);
  await expect(page.locator(".movable:not(.faint)")).toHaveAttribute("data-square", "e5");
  await playSquares(page, squaresOf(SEVEN));
  await expect(primaryButtons(page)).toHaveText(["Next puzzle"]);
});

test("a square shows the colour that it needs, and a knight that arrives home gets a tick", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  const needs = (color) =>
    page.locator(`[data-needs=${color}]`).evaluateAll((all) => all.map((one) => one.dataset.square));
  await expect.poll(() => needs("black")).toEqual(["b5", "e5", "c4"]);
  expect(await needs("white")).toEqual(["a3", "b2"]);
  await playSquares(page, ["e5", "d3"]);
  await expect(page.locator(".tick")).toHaveCount(0);
  await playSquares(page, ["b2"]);
  await expect(square(page, "d3").locator(".tick")).toBeVisible();
  await expect(puzzleOf(page)).toContainText("Home 20/24");
});

test("the result card is on a phone's screen, with the first wasted move or the new level", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  await playSquares(page, WASTEFUL);
  const card = page.locator(".result");
  await expect(card).toContainText("Goal reached in 9 moves The fewest is 7.");
  await expect(button(page, "Move 1 was wasted. Better move (a hint)")).toBeVisible();
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("New level")).toHaveCount(0);
  const [list, last] = await Promise.all(
    [".moves", "[aria-current=step]"].map((part) => page.locator(part).boundingBox()),
  );
  expect(last.y + last.height).toBeLessThanOrEqual(list.y + list.height + 1);

  await button(page, "Play again").click();
  await playSquares(page, squaresOf(SEVEN));
  await expect(page.getByText("New level: 8!")).toBeInViewport();

  await button(page, "Reset").click();
  await playSquares(page, WASTEFUL);
  await button(page, "Move 1 was wasted. Better move (a hint)").click();
  await expectPosition(puzzleOf(page), SEVEN);
  await expect(puzzleOf(page)).toContainText("Better: white e5 to c4");
});

test("the first screen has the name, and The 7th Guest opens where it was left", async ({ page, server }) => {
  await page.goto(server.site);
  for (const name of ["Today's puzzle", "The 7th Guest"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole("heading", { name: "Knights puzzle" }).boundingBox()).width).toBeGreaterThan(50);
  await button(page, "The 7th Guest").click();
  await expectPosition(puzzleOf(page), "11110/11100/11*00/11000/10000");
  await playSquares(page, ["b5"]);
  await button(page, "New puzzle").click();
  await expect(puzzleOf(page)).toContainText("Fewest 7");
  await button(page, "The 7th Guest").click();
  await expectPosition(puzzleOf(page), "1*110/11100/11100/11000/10000");
  await button(page, "Undo").click();
  await expect(puzzleOf(page)).toContainText("Fewest 7");
  await button(page, "Redo").click();
  await expect(puzzleOf(page)).toContainText("Fewest 36");
});

test("in a blog's column, a solution shows at least three whole rows of moves", async ({ page, server }) => {
  const tag = '<knights-puzzle board="01011/110_1/01110/01010/00100"></knights-puzzle>';
  await page.setViewportSize({ width: 680, height: 720 });
  await page.goto(server.page(`<script src="/knights-puzzle.js"></script><body style="margin: 0">${tag}`));
  await button(page, "Solve").click();
  const row = await button(page, "Start").boundingBox();
  const rows = (await page.locator("[part=moves]").boundingBox()).height / row.height;
  expect(rows).toBeCloseTo(Math.round(rows), 1);
  expect(Math.round(rows)).toBeGreaterThanOrEqual(3);
});
