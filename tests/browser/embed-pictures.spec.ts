// The Embed dialog's pictures.
import { replay, solve } from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";
import {
  annotationsOf,
  choiceOf,
  dialogOf,
  inspectFrame,
  inspectImage,
  linkOf,
  openEmbed,
  pictureOf,
  previewOf,
  publicSite,
  save,
  snippetOf,
  svgLabels,
} from "./embed-helpers.js";
import { expect, slow, test } from "./fixtures.js";
import { button, expectPosition, puzzleOf, square } from "./play-helpers.js";

const EMPTY = [20, 96, 91, 255];
const MARK = [194, 51, 10, 255];

test("the pictures are files that show the board", async ({ page, server }) => {
  await page.goto(server.site);
  await button(page, "Embed").click();
  await button(page, "Pictures").click();
  const picture = (name, format) => save(page, button(page.getByRole("region", { name }), `Save ${format}`));
  const c4 = [275 / 550, 185 / 550];
  expect(await inspectImage(page, await picture("Position", "SVG"), "image/svg+xml", c4)).toEqual({
    width: 550,
    color: EMPTY,
  });
  expect(await inspectImage(page, await picture("Position", "PNG"), "image/png", c4)).toEqual({
    width: 1100,
    color: EMPTY,
  });

  const strip = String(await picture("Solution, numbered", "SVG"));
  for (const [index, { from, to }] of solve(SEVEN).moves.entries())
    expect(strip).toContain(`${index + 1}. ${from} → ${to}`);
  expect((await inspectImage(page, await picture("Solution, numbered", "PNG"), "image/png", c4)).width).toBeGreaterThan(
    1000,
  );

  const gif = await picture("Solution, animated", "GIF");
  const { frames, color: last } = await inspectFrame(page, gif, 7 * 3, [275, 285]);
  expect(frames).toBe(7 * 3 + 1);
  // The goal's empty square is c3. The GIF's palette can change its colour slightly.
  for (const [index, value] of last.entries()) expect(Math.abs(value - EMPTY[index])).toBeLessThan(10);
});

test("the pictures show marks, arrows and the goal, as does their alt text", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}&arrows=a1e1`);
  await openEmbed(page, "Pictures");
  await square(previewOf(page), "b5").click();
  for (const name of ["Position", "Solution, numbered", "Solution, animated"])
    await expect(pictureOf(page, name).getByRole("img")).toHaveAttribute("alt", /Marked: b5\. Arrow from a1 to e1\./);

  const file = (name, format) => save(page, button(pictureOf(page, name), `Save ${format}`));
  const png = await file("Position", "PNG");
  const [corner, shaft] = [
    [133 / 550, 33 / 550],
    [225 / 550, 475 / 550],
  ];
  for (const place of [corner, shaft]) expect((await inspectImage(page, png, "image/png", place)).color).toEqual(MARK);
  // The arrow appears only on the solution's first board, where it was drawn.
  expect(String(await file("Solution, numbered", "SVG")).match(/data-arrow/g)).toHaveLength(1);
  const { color } = await inspectImage(page, await file("Solution, animated", "GIF"), "image/gif", [
    133 / 550,
    33 / 610,
  ]);
  for (const [index, value] of color.entries()) expect(Math.abs(value - MARK[index])).toBeLessThan(12);

  await dialogOf(page).getByLabel("Include the goal").check();
  await expect(pictureOf(page, "Position").getByRole("img")).toHaveAttribute("alt", /Beside it, the goal/);
  const goalsEmptySquare = [(550 + 275) / 1100, 285 / 610];
  expect((await inspectImage(page, await file("Position", "PNG"), "image/png", goalsEmptySquare)).color).toEqual(EMPTY);
});

test("each picture matches the screen, and its link opens the same state", slow, async ({ page, context }) => {
  const { moves } = solve(SEVEN);
  await page.goto(await publicSite(context));
  await button(page, "Solve").click();
  for (const _ of [1, 2]) await button(page, "Next").click();
  await openEmbed(page, "Pictures");
  await square(previewOf(page), "a1").click();
  await expect(pictureOf(page, "Position").getByRole("img")).toHaveAttribute("alt", /Marked: a1/);
  await expect(pictureOf(page, "Solution, animated").getByRole("img")).toHaveAttribute("alt", /in 7 moves/);
  const [position, strip, animation] = await Promise.all(
    ["Position", "Solution, numbered", "Solution, animated"].map((name) => linkOf(pictureOf(page, name))),
  );
  expect(strip).toBe(animation);

  await page.goto(position);
  await expectPosition(puzzleOf(page), moves[1].board);
  await expect.poll(() => annotationsOf(puzzleOf(page))).toBe("a1");
  await page.goto(animation);
  await expectPosition(puzzleOf(page), SEVEN);
  await button(page, "Next").click();
  await expectPosition(puzzleOf(page), moves[0].board);
});

const NINE = "a5c4e5d3b2c4a3b5c3";

test("the pictures of a solution have the moves that are on screen", slow, async ({ page, server }) => {
  const written = replay(SEVEN, NINE).map(({ from, to }) => `${from}-${to}`);
  // A link's solution, and a player's win.
  for (const fields of ["&at=0&solution=0", ""]) {
    await page.goto(`${server.site}#board=${SEVEN}&moves=${NINE}${fields}`);
    await openEmbed(page, "Pictures");
    const strip = pictureOf(page, "Solution, numbered");
    await expect(strip.getByRole("img")).toHaveAttribute("alt", new RegExp(`in 9 moves: ${written.join(", ")}`));
    expect(svgLabels(String(await save(page, button(strip, "Save SVG"))))).toContain("9. c3 → b5");
    await button(page, "Close").click();
  }
  await button(page, "Embed").click();
  await choiceOf(page, "Board").selectOption("start");
  await expect(pictureOf(page, "Solution, numbered").getByRole("img")).toHaveAttribute("alt", /in 7 moves/);

  await page.goto(`${server.site}#board=${SEVEN}&moves=${"a5c4".repeat(50)}${NINE}&solution=0`);
  await button(page, "Embed").click();
  await expect(dialogOf(page)).toContainText("too many moves to draw");
});

test("marks drawn partway through a solution are on their panel and frame", slow, async ({ page, server }) => {
  await page.goto(server.site);
  await button(page, "Solve").click();
  const fileNames = new Set();
  for (const mark of ["a1", "b5"]) {
    await button(page, "Next").click();
    await openEmbed(page, "Pictures");
    await square(previewOf(page), mark).click();
    const position = pictureOf(page, "Position");
    await expect(position.getByRole("img")).toHaveAttribute("alt", new RegExp(`Marked: ${mark}`));
    const [download] = await Promise.all([page.waitForEvent("download"), button(position, "Save PNG").click()]);
    expect(await position.getByLabel("Markdown").inputValue()).toContain(`(${download.suggestedFilename()})`);
    fileNames.add(download.suggestedFilename());
    await button(page, "Close").click();
  }
  expect(fileNames.size).toBe(2);

  await button(page, "Embed").click();
  const [strip, animation] = ["Solution, numbered", "Solution, animated"].map((name) => pictureOf(page, name));
  await expect(strip.getByRole("img")).toHaveAttribute("alt", /After move 1: Marked: a1\. After move 2: Marked: b5\.$/);
  // The corner of b5 in the first four of the strip's 4×2 panels.
  const png = await save(page, button(strip, "Save PNG"));
  for (const panel of [0, 1, 2, 3]) {
    const { color } = await inspectImage(page, png, "image/png", [(panel + 133 / 550) / 4, 33 / 610 / 2]);
    expect(String(color) === String(MARK), `panel ${panel}`).toBe(panel === 2);
  }
  const gif = await save(page, button(animation, "Save GIF"));
  const isMarked = async (frame) =>
    (await inspectFrame(page, gif, frame, [133, 33])).color.every((value, index) => Math.abs(value - MARK[index]) < 12);
  expect([await isMarked(3), await isMarked(6), await isMarked(9)]).toEqual([false, true, false]);
});

test("a change in the lab's preview is in its snippet and its picture", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#algorithm=ida&step=10&view=search`);
  await openEmbed(page, "Script tag");
  await button(dialogOf(page), "Step").click();
  await expect(snippetOf(page)).toHaveValue(/ step="11"/);
  await button(page, "Iframe").click();
  await expect(snippetOf(page)).toHaveValue(/step=11&/);
  await button(page, "Pictures").click();
  await button(dialogOf(page), "Step").click();
  await expect(pictureOf(page, "Search tree").getByRole("img")).toHaveAttribute("alt", /a search tree of 11 boards/);
  await button(page, "Link").click();
  await expect(snippetOf(page)).toHaveValue(/step=12&/);
  expect(page.url()).toContain("step=10&");
});

test("the lab's dialog offers no tree picture before the first step", async ({ page, server }) => {
  await page.goto(`${server.site}#algorithm=ida&view=search`);
  await expect(page.locator("knights-search")).toContainText("The search tree grows here");
  await button(page, "Embed").click();
  await button(page, "Pictures").click();
  await expect(dialogOf(page)).toContainText("There is no picture yet");
  await expect(button(page, "Save SVG")).toHaveCount(0);
  // On a phone the lab's toolbar, which contains the dialog, hides its own icons.
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(button(page, "Close").locator(".icon")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "中文").click();
  await button(page, "嵌入").click();
  await expect(dialogOf(page)).toContainText("还没有图片");
});

test(
  "a comparison is drawn only when it has finished, or with a warning if it was stopped",
  slow,
  async ({ page, server }) => {
    // The first search cannot finish on this board, so it takes its whole budget.
    const comparison = (budget) =>
      `${server.site}#board=${EIGHTEEN}&compare=iddfs,ida.patterns&budget=${budget}&view=search`;
    await page.goto(comparison(600));
    await openEmbed(page, "Pictures");
    await expect(dialogOf(page)).toContainText("still working");
    await expect(button(page, "Save SVG")).toHaveCount(0);
    await button(page, "Close").click();
    await button(page, "Stop").click();
    await button(page, "Embed").click();
    await expect(dialogOf(page)).toContainText("this picture is incomplete");
    await expect(button(page, "Save SVG")).toBeVisible();

    await page.goto(comparison(2));
    await expect(dialogOf(page)).toHaveCount(0);
    await button(page, "Embed").click();
    const chart = String(await save(page, button(pictureOf(page, "Comparison"), "Save SVG")));
    const onScreen = await page.locator("[data-figure=chart] text").allTextContents();
    expect(svgLabels(chart)).toEqual(onScreen);
    await expect(pictureOf(page, "Comparison").getByRole("img")).toHaveAttribute("alt", /(expanded\D+[\d,]+.*){2}/);
    await expect(page.locator("knights-search")).toHaveJSProperty("progress", "done");
    await expect(dialogOf(page).locator(".note")).toHaveCount(0);
  },
);

test(
  "a heuristic's chart is saved like the others, and its link includes the formula",
  slow,
  async ({ page, context }) => {
    await page.goto(`${await publicSite(context)}#heuristic=2%2Amisplaced&check=true&limit=6&view=search`);
    await openEmbed(page, "Pictures");
    const picture = pictureOf(page, "Heuristic check");
    expect(String(await save(page, button(picture, "Save SVG")))).toMatch(/2 ?\* ?misplaced/);
    const link = await linkOf(picture);
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.locator("[data-figure=heuristic]")).toContainText(/2 ?\* ?misplaced/);
  },
);
