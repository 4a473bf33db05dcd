import { generate, solve } from "../../dist/index.js";
import { SEVEN } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import {
  button,
  centre,
  expectPosition,
  fieldsOf,
  makeEngineHoldable,
  openTool,
  pickGoal,
  pickPreset,
  puzzleOf,
  square,
} from "./play-helpers.js";

const GUEST = { board: "11110/11100/11*00/11000/10000", goal: "00001/00011/00*11/00111/01111" };
const SQUARES = [..."54321"].flatMap((rank) => [..."abcde"].map((file) => file + rank));

test("each preset has the distance shown in its name", async ({ page, server }) => {
  await page.goto(server.site);
  const names = await (await openTool(page, "Puzzles")).locator(".gallery button").allInnerTexts();
  await page.keyboard.press("Escape");
  expect(names).toHaveLength(5);
  for (const name of names) {
    await pickPreset(page, name.trim());
    await expect(page.locator("[part=fewest]")).toHaveText(name.match(/\((\d+)\)/)[1]);
  }
});

test("a new puzzle has the distance and the seed asked for, and shows its seed", async ({ page, server }) => {
  await page.goto(server.site);
  const form = await openTool(page, "Puzzles");
  await form.getByLabel("Level").selectOption("Hard");
  await button(form, "Make the puzzle").click();
  await expect(puzzleOf(page)).toContainText("Fewest 16");
  await expect(puzzleOf(page).locator("[data-square]:focus")).toBeInViewport();
  await page.reload();
  const seed = await page.locator(".seed").textContent();
  await expectPosition(puzzleOf(page), generate({ distance: 16, seed }));

  await openTool(page, "Puzzles");
  await form.getByLabel("Moves").fill("40");
  await button(form, "Make the puzzle").click();
  await expect(form).toContainText("from 1 to 39");
  await form.getByLabel("Moves").fill("39");
  await expect(form.getByLabel("Level")).toHaveValue("fiendish");
  await expect(form.getByLabel("Seed")).toHaveAttribute("autocapitalize", "none");
  await expect(form.getByLabel("Seed")).toHaveAttribute("autocorrect", "off");
  await form.getByLabel("Seed").fill("<b>class 7</b>");
  await page.keyboard.press("Enter");
  await expectPosition(puzzleOf(page), generate({ distance: 39, seed: "<b>class 7</b>" }));
  await expect(puzzleOf(page)).toContainText("Seed <b>class 7</b>");
});

test("a slow new puzzle can be cancelled with the same button, and is then never loaded", async ({ page, server }) => {
  await makeEngineHoldable(page);
  await page.goto(server.site);
  await expect(puzzleOf(page)).toContainText("Fewest 7");
  await page.evaluate(() => window.hold());
  await button(page, "New puzzle").click();
  await button(page, "Cancel").click();
  await expect(button(page, "New puzzle")).toBeFocused();
  await page.evaluate(() => window.release());
  await page.getByLabel("Show moves left").check();
  await expect(puzzleOf(page)).toContainText("7 moves left");
  await expectPosition(puzzleOf(page), SEVEN);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

  test("a double tap on a well-known board presses nothing else", async ({ page, server }) => {
    await page.goto(server.site);
    const { x, y } = await centre(button(await openTool(page, "Puzzles"), "Judges' sample (18)"));
    await page.evaluate(() => {
      window.clicks = 0;
      document.addEventListener("click", () => window.clicks++);
    });
    const client = await page.context().newCDPSession(page);
    // The taps have explicit timestamps. Otherwise a slow machine would turn them into two single taps.
    const start = Date.now() / 1000;
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await client.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index * 0.06 });
    }
    await expect(puzzleOf(page)).toContainText("Fewest 18");
    await expect(puzzleOf(page)).toContainText("Match the goal");
    expect(await page.evaluate(() => window.clicks)).toBe(1);
  });
});

test(
  "a half-played game of The 7th Guest is entered and solved against its own goal",
  slow,
  async ({ page, server }) => {
    const halfway = solve(GUEST.board, { goal: GUEST.goal }).moves[14].board;
    const wanted = halfway.replaceAll("/", "");
    await page.goto(server.site);
    await pickPreset(page, "The 7th Guest (36)");
    await button(page, "Enter my position").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("figure")).toContainText("The 7th Guest");

    await button(dialog, "Place the empty square").click();
    await square(dialog, SQUARES[wanted.indexOf("*")]).click();
    for (const [index, name] of SQUARES.entries()) {
      const label = await square(dialog, name).getAttribute("aria-label");
      if (label.includes({ 0: "black", 1: "white", "*": "knight" }[wanted[index]])) await square(dialog, name).click();
    }
    await button(dialog, "Show the moves").click();
    await expect(puzzleOf(page)).toContainText("Shortest solution: 21 moves");
    await expectPosition(puzzleOf(page), halfway);
    await expect(button(page, "Goal: The 7th Guest")).toBeVisible();
    await expect(button(page, "Next")).toBeFocused();
  },
);

test("undoing an accidental move while following a solution restores the solution", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await pickPreset(page, "The 7th Guest (36)");
  await button(puzzle, "Solve").click();
  for (let move = 0; move < 3; move++) await button(puzzle, "Next").click();
  await square(puzzle, "c1").click();
  await expect(puzzle).toContainText("Move 4: ");
  await expect(puzzle).not.toContainText("Shortest solution");
  await button(puzzle, "Undo").click();
  await expect(puzzle).toContainText("move 4 of 36");
  await expect(puzzle).toContainText("Shortest solution");
  await button(puzzle, "Undo").click();
  await expect(puzzle).toContainText("Your move");
  await button(puzzle, "Redo").click();
  await expect(puzzle).toContainText("move 4 of 36");
});

test("the editor fits a phone in landscape", async ({ page, server }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto(server.site);
  await pickPreset(page, "The 7th Guest (36)");
  await button(page, "Enter my position").click();
  await expect(button(page, "Show the moves")).toBeInViewport({ ratio: 1 });
  await expect(square(page.getByRole("dialog"), "e1")).toBeInViewport({ ratio: 1 });
});

test("a goal can be edited by keyboard and stays in the list, and each change can be undone", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=e5d3b2c4a3b5c3&at=1&solution=0`);
  const dialog = page.getByRole("dialog");
  await pickGoal(page, "Edit goal");
  await page.keyboard.press("Escape");
  await pickGoal(page, "Standard");
  await expect(puzzleOf(page)).toContainText("move 2 of 7");

  await pickGoal(page, "Edit goal");
  for (const key of ["Tab", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(dialog).toContainText("13 black, 11 white");
  await button(dialog, "Done").press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("Change 1 knight to white");
  await square(dialog, "d3").press("Space");
  await button(dialog, "Done").press("Enter");
  await expect(button(page, "Goal: Custom")).toBeFocused();
  const custom = "11111/01111/01_01/00001/00000";
  await expect.poll(() => fieldsOf(page)).toMatchObject({ goal: custom, moves: "e5" });

  await pickGoal(page, "Mirrored");
  await pickGoal(page, "Custom");
  await expect.poll(() => fieldsOf(page).goal).toBe(custom);
  for (const name of ["Mirrored", "Custom", "Standard"]) {
    await button(page, "Undo").click();
    await expect(button(page, `Goal: ${name}`)).toBeVisible();
  }
  await expect(puzzleOf(page)).toContainText("move 2 of 7");
});

test("Edit start keeps the goal, changes nothing if nothing was changed, and is undone", async ({ page, server }) => {
  const before = { board: "10110/01_11/10111/01001/00000", goal: "11111/11110/11_00/10000/00000", moves: "e5d3" };
  await page.goto(`${server.site}#${new URLSearchParams(before)}`);
  await button(await openTool(page, "Edit start"), "Done").click();
  await expect(puzzleOf(page)).toContainText("Move 2");

  const dialog = await openTool(page, "Edit start");
  for (const name of ["a5", "b5"]) await square(dialog, name).click();
  await button(dialog, "Done").click();
  await expect.poll(() => fieldsOf(page)).toEqual({ board: "01110/01_11/10111/01001/00000", goal: before.goal });
  await button(page, "Undo").click();
  await expect.poll(() => fieldsOf(page)).toEqual(before);
});
