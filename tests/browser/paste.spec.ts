import { solve } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { expect, test } from "./fixtures.js";
import {
  button,
  expectPosition,
  fieldsOf,
  openTool,
  paste,
  pickGoal,
  pickPreset,
  playSquares,
  puzzleOf,
  square,
} from "./play-helpers.js";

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
  await expect(puzzle).toContainText("The fewest is 7.");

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
  await page.getByRole("textbox").fill(`// ${SEVEN}\n${EIGHTEEN}`);
  // Safari sends this for the Enter that confirms Chinese input.
  await page.getByRole("textbox").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await expectPosition(puzzleOf(page), EIGHTEEN);
  await expect(page.locator(".notices .note")).toContainText("comment");
  await button(page, "Undo").click();
  await expect(page.locator(".notices .note")).toHaveCount(0);
});

test("a pasted board keeps a goal that the player edited", async ({ page, server }) => {
  await page.goto(`${server.site}#goal=${SEVEN}`);
  const puzzle = puzzleOf(page);
  await pickGoal(page, "Edit goal");
  await button(page.getByRole("dialog"), "Done").click();
  await paste(page, EIGHTEEN);
  await button(page, "Solve").click();
  await expect(puzzle).toContainText(`Shortest solution: ${solve(EIGHTEEN, { goal: SEVEN }).distance} moves`);
  await expect(button(page, "Goal: Custom")).toBeInViewport();
  await pickGoal(page, "Standard");
  await button(page, "Solve").click();
  await expect(puzzle).toContainText("Shortest solution: 18 moves");
});

test("Undo after pasting a challenge link for the same board restores the help controls", async ({ page, server }) => {
  await page.goto(server.site);
  await paste(page, `#board=${SEVEN}&mode=challenge&moves=e5`);
  await expect(button(page, "Hint")).toBeHidden();
  await button(page, "Undo").click();
  await expect(button(page, "Hint")).toBeVisible();
  expect(fieldsOf(page)).toEqual({ board: SEVEN.replace("*", "_") });
  await button(page, "Redo").click();
  await button(page, "Reset").click();
  await expect(puzzleOf(page)).toContainText("Challenge");
});

test("a pasted list says where it was played from, and counts as help", async ({ page, server }) => {
  await page.goto(`${server.site}#moves=a5b3c1d3`);
  const puzzle = puzzleOf(page);
  await paste(page, "e5 d3 b2 c4 a3 b5 c3");
  await expect(puzzle).toContainText("Goal reached in 7 moves with help");
  await expect(puzzle).toContainText("The list was played from the start.");

  await page.goto("about:blank");
  await page.goto(`${server.site}#moves=e5`);
  await paste(page, "1) Nd3e5 2) Nb2d3 3) Nc4b2 4) Na3c4 5) Nb5a3");
  await expect(puzzle).toContainText("The list was played from your position.");
  await playSquares(page, ["c3"]);
  await expect(puzzle).toContainText("Win without help to move up.");
  await expect(puzzle).toContainText("Level 7");
  await expect(puzzle).not.toContainText("The list was played");
});

test("a list is typed over several lines, and Enter submits it only at the goal or with Ctrl", async ({
  page,
  server,
}) => {
  await page.goto(server.site);
  await openTool(page, "Type or paste");
  await page.keyboard.type("My solution\ne5 c4\nd3 e5\n");
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => fieldsOf(page).moves).toBe("e5d3");
  await openTool(page, "Type or paste");
  await page.keyboard.type("b2\nc4\na3\nb5\nc3\n");
  await expectPosition(puzzleOf(page), GOAL);
});
