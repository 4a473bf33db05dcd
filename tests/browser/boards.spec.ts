import { distance, generate, solve } from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";
import { expect, test } from "./fixtures.js";
import { button, expectPosition, fieldsOf, puzzleOf, square } from "./play-helpers.js";

const GUEST = { board: "11110/11100/11*00/11000/10000", goal: "00001/00011/00*11/00111/01111" };
const SQUARES = [..."54321"].flatMap((rank) => [..."abcde"].map((file) => file + rank));

test("a pasted board is loaded; a bad one keeps the text and the game", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  const box = page.getByLabel("Type or paste a board");
  await square(puzzle, "a5").click();
  const bad = "10110\n01*11\n10111\n01001\n00001";
  await box.fill(bad);
  await button(page, "Load").click();
  await expect(page.locator("board-box .error")).toContainText(/13 black.*11 white/);
  await expect(box).toHaveValue(bad);
  expect(fieldsOf(page).moves).toBe("a5");

  await box.fill(EIGHTEEN.replaceAll("/", "\n"));
  await button(page, "Load").click();
  await expectPosition(puzzle, EIGHTEEN);
  await expect(page.locator("board-box .error")).toHaveCount(0);

  await box.fill("11111\n0111\n00111\n00001\n00000");
  await button(page, "Load").click();
  await expect(page.locator(".play .note")).toContainText("e4");
});

test("each preset is as far from its goal as its name says", async ({ page, server }) => {
  await page.goto(server.site);
  const presets = await page.locator(".presets button").all();
  expect(presets).toHaveLength(5);
  for (const preset of presets) {
    await preset.click();
    await button(page, "Solve").click();
    await expect(puzzleOf(page)).toContainText(
      `Shortest solution: ${(await preset.textContent()).match(/\((\d+)\)/)[1]} moves`,
    );
  }
});

test("a new puzzle has the distance and the seed asked for", async ({ page, server }) => {
  await page.goto(server.site);
  const form = page.locator("new-puzzle");
  await form.getByLabel("Level").selectOption("Hard");
  await button(form, "New puzzle").click();
  await expect(form).toContainText("Distance 16");
  expect(distance(fieldsOf(page).board)).toBe(16);
  await expect(puzzleOf(page)).toContainText("This new puzzle takes 16 moves");
  await expect(puzzleOf(page).locator("[data-square]:focus")).toBeInViewport();

  await form.getByLabel("Moves").fill("39");
  await expect(form.getByLabel("Level")).toHaveValue("fiendish");
  await form.getByLabel("Seed").fill("<b>class 7</b>");
  await button(form, "New puzzle").click();
  await expectPosition(puzzleOf(page), generate({ distance: 39, seed: "<b>class 7</b>" }));
  await expect(form).toContainText("<b>class 7</b>");

  await form.getByLabel("Moves").fill("40");
  await button(form, "New puzzle").click();
  await expect(form).toContainText("from 1 to 39");
});

test("a half-played game of The 7th Guest is entered and solved against its own goal", async ({ page, server }) => {
  const halfway = solve(GUEST.board, { goal: GUEST.goal }).moves[14].board;
  const wanted = halfway.replaceAll("/", "");
  await page.goto(server.site);
  await button(page, "The 7th Guest (36)").click();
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
  await expect(page.locator(".goal-picker select")).toHaveValue("guest");
  await expect(button(page, "Next")).toBeFocused();
});

test("a stray tap while copying a solution is undone, solution and all", async ({ page, server }) => {
  await page.goto(server.site);
  const puzzle = puzzleOf(page);
  await button(page, "The 7th Guest (36)").click();
  await button(puzzle, "Solve").click();
  for (let move = 0; move < 3; move++) await button(puzzle, "Next").click();
  await square(puzzle, "c1").click();
  await expect(puzzle).toContainText("Off the solution");
  await button(puzzle, "Undo").click();
  await expect(puzzle).toContainText("move 4 of 36");
  await expect(puzzle).toContainText("Shortest solution");
  await button(puzzle, "Undo").click();
  await expect(puzzle).toContainText("Redo brings it back");
});

test("the editor fits a phone on its side", async ({ page, server }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto(server.site);
  await button(page, "The 7th Guest (36)").click();
  await button(page, "Enter my position").click();
  await expect(button(page, "Show the moves")).toBeInViewport({ ratio: 1 });
  await expect(square(page.getByRole("dialog"), "e1")).toBeInViewport({ ratio: 1 });
});

test("the goal is edited by keyboard, with live counts, and editing the start keeps it", async ({ page, server }) => {
  await page.goto(server.site);
  const picker = page.locator(".goal-picker select");
  const dialog = page.getByRole("dialog");
  await picker.selectOption("custom");
  await page.keyboard.press("Escape");
  await expect(picker).toHaveValue("contest");

  await button(page, "Edit goal").press("Enter");
  for (const key of ["Tab", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(dialog).toContainText("13 black, 11 white");
  await button(dialog, "Done").press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("Change 1 knight to white");
  await square(dialog, "d3").press("Space");
  await button(dialog, "Done").press("Enter");
  await expect(button(page, "Edit goal")).toBeFocused();
  await expect(picker).toHaveValue("custom");
  const goal = "11111/01111/01_01/00001/00000";
  expect(fieldsOf(page).goal).toBe(goal);
  await expectPosition(puzzleOf(page), SEVEN);

  await button(page, "Edit start").click();
  for (const name of ["a5", "b5"]) await square(dialog, name).click();
  await button(dialog, "Done").click();
  expect(fieldsOf(page)).toEqual({ board: "01110/01_11/10111/01001/00000", goal });
});

test("picking another goal drops the solution for the old one", async ({ page, server }) => {
  await page.goto(server.site);
  await button(page, "Solve").click();
  await button(page, "Next").click();
  await page.locator(".goal-picker select").selectOption("Mirrored");
  await expect(puzzleOf(page)).not.toContainText("7 moves");
  await button(page, "Solve").click();
  const left = distance(solve(SEVEN).moves[0].board, { goal: "11111/11110/11*00/10000/00000" });
  await expect(puzzleOf(page)).toContainText(`Shortest solution: ${left} moves`);
});
