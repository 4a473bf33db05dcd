import { solve } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { expect, test } from "./fixtures.js";
import { button, expectPosition, fieldsOf, openTool, paste, pickPreset, puzzleOf, square } from "./play-helpers.js";

const [FIRST] = solve(SEVEN).moves;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a pasted board, link or move list is applied immediately, and can be undone", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await square(puzzle, "e5").click();
  await paste(page, EIGHTEEN.replaceAll("/", "\n"));
  await button(page, "Solve").click();
  await expect(puzzle).toContainText("Shortest solution: 18 moves");

  await paste(page, `Try https://a.example/#board=${SEVEN.replace("*", "_")}&amp;mode=challenge.`);
  await expect(puzzle).toContainText("Challenge");
  await paste(page, "1) A5 to C4\n2) c4-a5 (oops)\ne5 d3 b2 c4 a3 b5 c3");
  await expectPosition(puzzle, GOAL);
  await expect(puzzle).toContainText("2 moves more than the shortest solution.");

  for (const [board, text] of [
    [SEVEN, "Challenge"],
    [EIGHTEEN, "Shortest solution: 18"],
    [EIGHTEEN, "Your move"],
    [FIRST.board, "Move 1: white e5"],
  ]) {
    await button(page, "Undo").click();
    await expectPosition(puzzle, board);
    await expect(puzzle).toContainText(text);
  }
});

test("an invalid paste shows its error, keeps the game, and keeps the text for editing", async ({ page, server }) => {
  await page.goto(server.site);
  await square(page, "e5").click();
  const bad = "10110\n01*11\n10111\n01001\n00001";
  await paste(page, bad);
  await expect(page.getByRole("alert")).toContainText(/13 black.*11 white/);
  expect(fieldsOf(page).moves).toBe("e5");

  const box = (await openTool(page, "Fix the text")).getByRole("textbox");
  await expect(box).toHaveValue(bad);
  await page.keyboard.press("Escape");
  await pickPreset(page, "Judges' sample (18)");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await openTool(page, "Type or paste");
  await expect(box).toHaveValue(bad);
  await box.selectText();
  await paste(page, SEVEN);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectPosition(puzzleOf(page), SEVEN);
});

test("Enter submits a typed board, and its note is shown only while that board is loaded", async ({ page, server }) => {
  await page.goto(server.site);
  await openTool(page, "Type or paste");
  await page.keyboard.type("11111\n0111\n00111\n00001\n00000\n");
  await expectPosition(puzzleOf(page), "11111/0111*/00111/00001/00000");
  await expect(page.locator(".play .note")).toContainText("e4");
  await button(page, "Undo").click();
  await expect(page.locator(".play .note")).toHaveCount(0);
});

test("a solution for a goal other than the contest's shows a warning, and one click switches the goal", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await pickPreset(page, "The 7th Guest (36)");
  await paste(page, EIGHTEEN);
  await button(page, "Solve").click();
  await expect(puzzle).toContainText("Shortest solution: 24 moves");
  await expect(puzzle.getByText("Not the contest's goal")).toBeInViewport();
  await button(page, "Switch to the contest's goal").click();
  await expect(puzzle).toContainText("Shortest solution: 18 moves");
  await expect(puzzle).not.toContainText("Not the contest's goal");
});
