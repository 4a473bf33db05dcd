// The move count, winning, the next puzzle's difficulty, and challenge mode.
import { distance, neighbors, solve } from "../../dist/index.js";
import { GOAL, SEVEN } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import {
  button,
  expectPosition,
  fieldsOf,
  openTool,
  playSquares,
  puzzleOf,
  recordEvents,
  square,
  squaresOf,
} from "./play-helpers.js";

const TWO = solve(SEVEN).moves[4].board;
const FARTHEST = "00000/10101/11000/0111*/11011";

const win = async (page) => playSquares(page, squaresOf(await puzzleOf(page).evaluate(({ position }) => position)));
const lastEvent = (page) => page.evaluate(() => window.events.at(-1));

async function expectNewPuzzle(page, name, fewest) {
  const { seed } = fieldsOf(page);
  await button(page, name).click();
  await expect.poll(() => fieldsOf(page).seed).not.toBe(seed);
  expect(distance(fieldsOf(page).board)).toBe(fewest);
  await expect(puzzleOf(page)).toContainText(`Fewest ${fewest}`);
}

test("a win in the fewest moves without help makes the next puzzle one move harder, and never lowers the level", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#board=${TWO}`);
  await expect(button(page, "Next puzzle")).toBeHidden();
  await win(page);
  await expect(puzzleOf(page)).toContainText("Moves 2 Fewest 2");
  await expect(page.locator(".movable")).toHaveCount(0);
  await expectNewPuzzle(page, "Next puzzle", 3);
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);

  const [{ from, to }] = solve(fieldsOf(page).board).moves;
  await playSquares(page, [from, to]);
  await win(page);
  await expectNewPuzzle(page, "Next puzzle", 3);

  await expectNewPuzzle(page, "New puzzle", 7);
});

test("a second visit reopens the last game played, at the level reached", slow, async ({ context, page, server }) => {
  await page.goto(server.site);
  await expect(puzzleOf(page)).toContainText("Level 7");
  for (const next of [8, 9]) {
    await win(page);
    await expect(puzzleOf(page)).toContainText(`Level ${next}`);
    await expectNewPuzzle(page, "Next puzzle", next);
  }
  const moves = squaresOf(fieldsOf(page).board);
  await playSquares(page, moves.slice(0, 2));
  await button(page, "Hint").click();
  await expect(puzzleOf(page)).toContainText("A best move");
  const game = fieldsOf(page);
  await page.close();

  const tab = await context.newPage();
  // A link wins. Viewing it, or playing an embedded board, does not replace the last game.
  await tab.goto(`${server.site}#moves=e5`);
  await expect(puzzleOf(tab)).toContainText("Move 1: white e5");
  await tab.goto(`${server.site}#board=${TWO}&view=embed`);
  await win(tab);
  await tab.goto(server.site);
  await expect(puzzleOf(tab)).toContainText(`Seed ${game.seed}`);
  await expect(puzzleOf(tab)).toContainText("Moves 2 Fewest 9");
  await expect(puzzleOf(tab)).toContainText("Level 9");
  // So does the Play tab, in a visit that starts on another board in the lab.
  await tab.goto("about:blank");
  await tab.goto(`${server.site}#view=search&board=${TWO}`);
  await tab.getByRole("link", { name: "Play", exact: true }).click();
  await playSquares(tab, moves.slice(2));
  await expect(puzzleOf(tab)).toContainText("Goal reached in 9 moves with help");
});

test("the settings that earlier releases stored still apply", async ({ page, server }) => {
  await page.addInitScript(() => {
    for (const [name, value] of Object.entries({ distance: "15", lang: "zh", theme: "dark" })) {
      localStorage.setItem(`knights-puzzle-${name}`, value);
    }
  });
  await page.goto(server.site);
  await expectPosition(puzzleOf(page), SEVEN);
  await expect(puzzleOf(page)).toContainText("第 15 级");
  await expect(page.locator("body")).toHaveAttribute("data-theme", "dark");
});

test("only the player's own choice lowers the level", async ({ page, server }) => {
  await page.goto(server.site);
  await page.evaluate(() => localStorage.setItem("knights-puzzle-distance", "15"));
  for (const [distance, seed, isTicked, level] of [
    [4, "", false, 15],
    [16, "class", false, 15],
    [16, "", false, 16],
    [4, "", true, 4],
  ]) {
    const dialog = await openTool(page, "Puzzles");
    await dialog.getByLabel("Moves").fill(String(distance));
    await dialog.getByLabel("Seed").fill(seed);
    if (isTicked) await dialog.getByRole("checkbox").check();
    await button(dialog, "Make the puzzle").click();
    await expect(puzzleOf(page)).toContainText(`Fewest ${distance}`);
    await expect(puzzleOf(page)).toContainText(`Level ${level}`);
  }
});

test("no puzzle is harder than 39 moves", slow, async ({ page, server }) => {
  const moves = squaresOf(FARTHEST);
  await page.goto(`${server.site}#board=${FARTHEST}`);
  await playSquares(page, moves);
  await expect(puzzleOf(page)).toContainText("fewest possible");
  await expectNewPuzzle(page, "Next puzzle", 39);
});

test("the game works when localStorage is blocked", async ({ page, server }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    });
  });
  await page.goto(server.site);
  await win(page);
  await expectNewPuzzle(page, "Next puzzle", 8);
  await expectNewPuzzle(page, "New puzzle", 8);
});

for (const help of ["Hint", "Solve", "Show moves left"]) {
  test(
    `a win after ${help} is marked as assisted, even after Undo, Reset and a reload`,
    slow,
    async ({ page, server }) => {
      await recordEvents(page);
      await page.goto(`${server.site}#board=${TWO}`);
      await playSquares(page, squaresOf(TWO).slice(0, 1));
      await puzzleOf(page).getByText(help, { exact: true }).click();
      await expect(puzzleOf(page)).toContainText(/best move|Shortest|1 move left/);
      await button(page, "Undo").click();
      await button(page, "Reset").click();
      await page.reload();
      await win(page);
      await expect(puzzleOf(page)).toContainText("Goal reached in 2 moves with help");
      await expect.poll(() => lastEvent(page)).toEqual(["knights-solved", { moves: 2, fewest: 2, assisted: true }]);
      // Few boards are two moves from the goal, so the random next puzzle may be the assisted one again.
      do {
        await expectNewPuzzle(page, "Next puzzle", 2);
        await win(page);
      } while (fieldsOf(page).board === TWO.replace("*", "_"));
      await expect.poll(() => lastEvent(page)).toEqual(["knights-solved", { moves: 2, fewest: 2, assisted: false }]);
    },
  );
}

test("the win message remains after a double click on the winning move, and returns after Undo", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=a5c4e5d3b2c4a3b5`);
  await square(page, "c3").dblclick();
  await expect(puzzleOf(page)).toContainText("The fewest is 7.");
  await square(page, neighbors(GOAL)[1].from).click();
  await expect(puzzleOf(page)).toContainText("Move 10");
  await button(page, "Undo").click();
  await expect(puzzleOf(page)).toContainText("The fewest is 7.");
});

test(
  "a challenge shows the move count and no help controls, from a link and from a tag",
  slow,
  async ({ page, server }) => {
    const tag = `<script src="/knights-puzzle.js"></script><knights-puzzle board="${TWO}" mode="challenge"></knights-puzzle>`;
    for (const [url, next] of [
      [`${server.site}#board=${TWO}&mode=challenge`, "Next puzzle"],
      [server.page(tag), "Play again"],
    ]) {
      await page.goto(url);
      await playSquares(page, squaresOf(TWO).slice(0, 1));
      await button(page, "Reset").click();
      await page.reload();
      await expect(puzzleOf(page)).toContainText("Fewest 2");
      await expect(puzzleOf(page).getByText(/^(Solve|Hint|Show moves left)$/)).toHaveCount(0);
      await page.getByLabel("Show misplaced").check();
      await expect(page.locator("[data-marked]")).toHaveCount(2);
      await playSquares(page, squaresOf(TWO));
      await expect(puzzleOf(page)).toContainText("That is the fewest possible.");
      await expect(puzzleOf(page)).not.toContainText("with help");
      await button(page, next).click();
      await expect(puzzleOf(page)).toContainText("Moves 0");
    }
  },
);

for (const viewport of [
  { width: 360, height: 720 },
  { width: 375, height: 553 },
  { width: 1280, height: 640 },
]) {
  test(
    `at ${viewport.width}×${viewport.height} the board and main controls are visible without scrolling`,
    slow,
    async ({ page, server }) => {
      await page.setViewportSize(viewport);
      await page.goto(server.site);
      const buttons = ["Hint", "Solve", "Undo", "New puzzle"].map((name) => button(page, name));
      const parts = ["board", "goal", "fewest"].map((name) => page.locator(`[part=${name}]`));
      for (const part of [...parts, ...buttons]) await expect(part).toBeInViewport({ ratio: 1 });
      for (const control of [...buttons, ...(await page.locator(".site-header :is(a, button)").all())]) {
        expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(44);
      }
      const newPuzzle = await button(page, "New puzzle").boundingBox();
      await button(page, "Solve").click();
      await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
      expect(await button(page, "New puzzle").boundingBox()).toEqual(newPuzzle);
      const next = await button(page, "Next").boundingBox();
      expect(Math.abs(newPuzzle.y - next.y)).toBeGreaterThan(2 * next.height);
    },
  );
}
