// The Embed dialog's pictures.
import { solve } from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";
import {
  annotationsOf,
  dialogOf,
  inspectImage,
  linkOf,
  openEmbed,
  pictureOf,
  previewOf,
  publicSite,
  save,
  svgLabels,
} from "./embed-helpers.js";
import { expect, slow, test } from "./fixtures.js";
import { button, expectPosition, puzzleOf, square } from "./play-helpers.js";

const EMPTY = [90, 118, 163, 255];
const MARK = [194, 51, 10, 255];

test("the pictures are files that show the board", async ({ page, server }) => {
  await page.goto(server.site);
  await button(page, "Embed").click();
  await button(page, "Pictures").click();
  const picture = (name, format) => save(page, button(page.getByRole("region", { name }), `Save ${format}`));
  const c4 = [288 / 550, 162 / 550];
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
  const { frames, last } = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack.frameCount;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const context = new OffscreenCanvas(550, 610).getContext("2d");
      context.drawImage(image, 0, 0, 550, 610);
      return { frames, last: [...context.getImageData(288, 262, 1, 1).data] };
    },
    [...gif],
  );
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
    [146 / 550, 20 / 550],
    [238 / 550, 462 / 550],
  ];
  for (const place of [corner, shaft]) expect((await inspectImage(page, png, "image/png", place)).color).toEqual(MARK);
  // The arrow appears only on the solution's first board, where it was drawn.
  expect(String(await file("Solution, numbered", "SVG")).match(/data-arrow/g)).toHaveLength(1);
  const { color } = await inspectImage(page, await file("Solution, animated", "GIF"), "image/gif", [
    146 / 550,
    20 / 610,
  ]);
  for (const [index, value] of color.entries()) expect(Math.abs(value - MARK[index])).toBeLessThan(12);

  await dialogOf(page).getByLabel("Include the goal").check();
  await expect(pictureOf(page, "Position").getByRole("img")).toHaveAttribute("alt", /Beside it, the goal/);
  const goalsEmptySquare = [(580 + 288) / 1130, 262 / 610];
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

test("the lab's dialog offers no tree picture before the first step", async ({ page, server }) => {
  await page.goto(`${server.site}#algorithm=ida&view=search`);
  await expect(page.locator("knights-search")).toContainText("The search tree grows here");
  await button(page, "Embed").click();
  await button(page, "Pictures").click();
  await expect(dialogOf(page)).toContainText("There is no picture yet");
  await expect(button(page, "Save SVG")).toHaveCount(0);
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
    await expect(button(page, "Stop")).toHaveCount(0);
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
