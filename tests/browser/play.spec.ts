import { analyze, neighbors, solve } from "../../dist/index.js";
import { GOAL, SEVEN, SWAP } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import {
  button,
  centre,
  expectPosition,
  makeEngineHoldable,
  playSquares,
  puzzleOf,
  recordEvents,
  square,
  squaresOf,
} from "./play-helpers.js";

const SOLUTION = solve(SEVEN).moves;

test("a game by mouse with a wasted move is compared with the shortest solution", async ({ page, server }) => {
  await recordEvents(page);
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await expectPosition(puzzle, SEVEN);

  await square(puzzle, "a1").click();
  await expect(puzzle).toContainText("a1 is not a knight's jump from c4");
  await expectPosition(puzzle, SEVEN);

  for (const name of ["a5", "c4", ...squaresOf(SEVEN)]) await square(puzzle, name).click();
  await expect(puzzle).toContainText("Goal reached in 9 moves");
  await expect(puzzle).toContainText("Moves 9 Fewest 7");
  await expect(puzzle).toContainText("The fewest is 7.");
  await expect(puzzle.getByRole("button", { name: /wasted/ })).toHaveText([/Move 1 was wasted/, /a5→c4/]);

  await expect
    .poll(() => page.evaluate(() => window.events.at(-1)))
    .toEqual(["knights-solved", { moves: 9, fewest: 7, assisted: false }]);
  const events = await page.evaluate(() => window.events);
  expect(events.slice(2, -1)).toEqual(SOLUTION.map((move) => ["knights-move", move]));
});

test("a game by dragging; a knight dropped elsewhere goes back", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await square(puzzle, "a5").dragTo(square(puzzle, "a1"));
  await expectPosition(puzzle, SEVEN);
  for (const { from, to, board } of SOLUTION) {
    await square(puzzle, from).dragTo(square(puzzle, to));
    await expectPosition(puzzle, board);
  }
  await expect(puzzle).toContainText("That is the fewest possible.");
});

test("a game by keyboard alone", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  for (let tabs = 0; tabs < 12 && (await puzzle.locator("[data-square]:focus").count()) === 0; tabs++) {
    await page.keyboard.press("Tab");
  }
  await expect(square(puzzle, "c3")).toBeFocused();
  await expect(square(puzzle, "a5")).toHaveAccessibleName("a5, black knight, can move");
  let here = "c3";
  for (const [index, { from }] of SOLUTION.entries()) {
    const [right, up] = [0, 1].map((i) => from.charCodeAt(i) - here.charCodeAt(i));
    for (let i = 0; i < Math.abs(right); i++) await page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
    for (let i = 0; i < Math.abs(up); i++) await page.keyboard.press(up > 0 ? "ArrowUp" : "ArrowDown");
    await page.keyboard.press(index % 2 ? "Enter" : "Space");
    if (index === 0) await expect(puzzle.getByRole("status")).toContainText("Move 1: white e5 to c4");
    here = from;
  }
  await expect(puzzle.getByRole("status")).toContainText("Goal reached in 7 moves");

  await puzzle.locator("[aria-current=step]").focus();
  await page.keyboard.press("ArrowLeft");
  await expectPosition(puzzle, SOLUTION[5].board);
  await page.keyboard.press("Home");
  await expect(button(puzzle, "Start")).toBeFocused();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  async function swipe(page, from, to) {
    const client = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => client.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    // All events share one timestamp. Otherwise a slow machine would turn the swipe into a long press.
    const timestamp = Date.now() / 1000;
    await touch("touchStart", [from]);
    for (const fraction of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", [{ x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction }]);
    }
    await touch("touchEnd", []);
  }

  test("a game by taps and finger drags", async ({ page, server }) => {
    await page.goto(server.site);
    const puzzle = puzzleOf(page);
    for (const [index, { from, to, board }] of SOLUTION.entries()) {
      if (index < 3) await square(puzzle, from).tap();
      else await swipe(page, await centre(square(puzzle, from)), await centre(square(puzzle, to)));
      await expectPosition(puzzle, board);
    }
    await expect(puzzle).toContainText("Goal reached in 7 moves");
  });

  for (const name of ["a1", "b2"]) {
    test(`a swipe up from ${name} scrolls the page and moves nothing`, async ({ page, server }) => {
      await page.goto(server.site);
      const from = await centre(square(page, name));
      await swipe(page, from, { x: from.x, y: from.y - 150 });
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      await expectPosition(puzzleOf(page), SEVEN);
    });
  }

  test("a long solution is stepped through with no scrolling, and nothing shifts", slow, async ({ page, server }) => {
    await page.goto(`${server.site}#board=${SWAP}`);
    const puzzle = puzzleOf(page);
    const before = await puzzle.boundingBox();
    await button(puzzle, "Solve").tap();
    await expect(puzzle).toContainText("36 moves");
    for (let i = 0; i < 11; i++) await button(puzzle, "Next").tap();
    for (const part of [
      puzzle.getByText("move 12 of 36"),
      button(puzzle, "Next"),
      puzzle.locator(".arrow"),
      puzzle.locator(".board"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await puzzle.boundingBox()).toEqual(before);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 320]);
  });
});

test("Solve lists the moves, which can be clicked, stepped, played and paused", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await button(puzzle, "Solve").click();
  await expect(puzzle).toContainText("Shortest solution: 7 moves");
  await expectPosition(puzzle, SEVEN);

  await puzzle.getByRole("button", { name: `${SOLUTION[3].from}→${SOLUTION[3].to}` }).click();
  await expectPosition(puzzle, SOLUTION[3].board);
  await button(puzzle, "Previous").click();
  await expectPosition(puzzle, SOLUTION[2].board);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(puzzle, "Play").click();
  await expectPosition(puzzle, SOLUTION[3].board);
  await button(puzzle, "Pause").click();
  await page.clock.runFor(5000);
  await expectPosition(puzzle, SOLUTION[3].board);
  await puzzle.getByLabel("Speed").selectOption("4");
  await button(puzzle, "Play").click();
  await page.clock.runFor(500);
  await expectPosition(puzzle, GOAL);
  await expect(button(puzzle, "Play")).toBeVisible();
});

test("moves, Solve and Reset are each undone and redone", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  const detour = neighbors(SEVEN)[0];
  const press = async (name, board) => {
    await button(puzzle, name).click();
    await expectPosition(puzzle, board);
  };
  await square(puzzle, detour.from).click();
  await press("Undo", SEVEN);
  await press("Redo", detour.board);
  await press("Solve", detour.board);
  await expect(puzzle).toContainText("8 moves");
  await press("Next", SEVEN);
  await press("Next", SOLUTION[0].board);
  await press("Undo", detour.board);
  await expect(puzzle).not.toContainText("8 moves");
  await press("Redo", SOLUTION[0].board);
  await press("Reset", SEVEN);
  await press("Undo", SOLUTION[0].board);
});

test("Undo brings back the moves that a Solve from the start replaced", async ({ page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=a5c4e5d3b2c4a3b5c3`);
  await button(page, "Start").click();
  await button(page, "Solve").click();
  await expect(page.locator(".squares-moved")).toHaveCount(7);
  await button(page, "Undo").click();
  await expect(page.locator(".squares-moved")).toHaveCount(9);
  await expect(page).toHaveURL(/moves=a5c4e5d3b2c4a3b5c3&at=0$/);
});

test("once the fewest-moves count is shown, Hint and Solve use cached results", async ({ page, server }) => {
  await makeEngineHoldable(page);
  await page.goto(server.site);
  await expect(page.locator("[part=fewest]")).toHaveText("7");
  await page.evaluate(() => window.hold());
  await playSquares(page, ["e5", "d3"]);
  await button(page, "Hint").click();
  await expect(puzzleOf(page)).toContainText("A best move is black b2 to d3");
  await button(page, "Solve").click();
  await expect(puzzleOf(page)).toContainText("Shortest solution: 5 moves");
});

test("a hint shows a move without playing it, and the moves-left values start hidden", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await button(puzzle, "Hint").click();
  await expect(puzzle).toContainText(`A best move is white ${SOLUTION[0].from} to c4`);
  await expect(puzzle.locator(".arrow")).toBeVisible();
  await expect(puzzle.locator(".value")).toHaveCount(0);
  await expectPosition(puzzle, SEVEN);

  await page.goto(`${server.site}#board=${SWAP}`);
  await puzzle.getByLabel("Show moves left").check();
  await expect(puzzle).toContainText("36 moves left, 1,200 shortest solutions");
  const { from, board } = neighbors(SWAP)[0];
  await square(puzzle, from).click();
  await expect(puzzle.locator(".value")).toHaveText(analyze(board).moves.map((move) => String(move.distance)));
});

test("a slow search shows progress and can be cancelled, and a stale result is ignored", async ({ page, server }) => {
  await makeEngineHoldable(page);
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await expect(puzzle).toContainText("Fewest 7");
  await page.evaluate(() => window.hold());
  await square(puzzle, "d2").click();
  await button(puzzle, "Solve").click();
  await expect(puzzle).toContainText("Searching…");
  await button(puzzle, "Cancel").click();
  await expect(puzzle).toContainText("cancelled");
  await expect(puzzle.locator("[data-square]:focus")).toHaveCount(1);

  await button(puzzle, "Solve").click();
  await playSquares(page, ["c4", "a5"]);
  await page.evaluate(() => window.release());
  // This result arrives after the delayed ones, so they have been handled by then.
  await puzzle.getByLabel("Show moves left").check();
  await expect(puzzle).toContainText("8 moves left");
  await expect(puzzle).not.toContainText("Shortest solution:");
});

test("a move is animated, unless the user prefers reduced motion", async ({ page, server }) => {
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    window.animations = 0;
    Element.prototype.animate = function (...args) {
      window.animations++;
      return animate.apply(this, args);
    };
  });
  await page.goto(server.site);
  await square(page, "a5").click();
  expect(await page.evaluate(() => window.animations)).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await square(page, "c4").click();
  await expectPosition(puzzleOf(page), SEVEN);
  expect(await page.evaluate(() => window.animations)).toBe(1);
});
