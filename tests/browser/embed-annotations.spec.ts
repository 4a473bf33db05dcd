// Marking squares and drawing arrows in the Embed dialog's preview.
import { replay } from "../../dist/index.js";
import { SEVEN } from "../boards.js";
import { annotationsOf, choiceOf, dialogOf, openEmbed, previewOf, snippetOf } from "./embed-helpers.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { button, centre, expectPosition, puzzleOf, square } from "./play-helpers.js";

const expectAnnotations = (element, annotations) => expect.poll(() => annotationsOf(element)).toBe(annotations);

async function dragBetween(page, from, to) {
  await square(previewOf(page), from).hover();
  await page.mouse.down();
  const { x, y } = to ? await centre(square(previewOf(page), to)) : { x: 1, y: 1 };
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

for (const mode of ["diagram", "play", "challenge", "solution"]) {
  test(
    `a click marks and a drag draws an arrow, in ${mode} mode`,
    mode === "play" ? {} : slow,
    async ({ page, server }) => {
      await page.goto(server.site);
      await openEmbed(page, "Script tag");
      await choiceOf(page, "Show as").selectOption(mode);
      const preview = previewOf(page);
      // The knight on e5 can move, and c4 is where it would go.
      for (const name of ["b5", "a1", "e5", "a1"]) await square(preview, name).click();
      for (const [from, to] of [
        ["e5", "c4"],
        ["a1", "a3"],
        ["a1", "a3"],
        ["b2", undefined],
      ])
        await dragBetween(page, from, to);
      await expectAnnotations(preview, "b5 e5 e5c4");
      await expectPosition(preview, SEVEN);
      await expect(snippetOf(page)).toHaveValue(/ marks="b5 e5" arrows="e5c4"/);

      await page.goto(server.page(await snippetOf(page).inputValue()));
      await expectAnnotations(puzzleOf(page), "b5 e5 e5c4");
    },
  );
}

test("marks and arrows can be added by keyboard, and are announced", slow, async ({ page, server }) => {
  await page.goto(server.site);
  await openEmbed(page, "Link");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const status = dialogOf(page).locator("annotation-editor > [role=status]");
  await button(page, "Clear").focus();
  // The goal's Enlarge control comes before the board.
  await press("Tab", "Tab", "Enter", "ArrowUp", "Space");
  await expect(status).toHaveText("Marked: c3, c4.");

  await press(...Array(4).fill("Shift+Tab"), "Enter", ...Array(4).fill("Tab"), "Enter", "ArrowLeft");
  await expect(status).toHaveText(/starts on c4/);
  await expectAnnotations(previewOf(page), "c4 c3 c4b4");
  await press("Escape");
  await expectAnnotations(previewOf(page), "c4 c3");
  await press("Enter", "ArrowDown", "ArrowDown", "Enter");
  await expect(status).toHaveText("Marked: c3, c4. Arrow from b4 to b2.");
  await expectAccessible(page);

  await page.goto(await snippetOf(page).inputValue());
  await expect(dialogOf(page)).toHaveCount(0);
  await expectAnnotations(puzzleOf(page), "c4 c3 b4b2");
});

test("marks are read from the link, and kept per position after the dialog closes", async ({ page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=e5&marks=b5&arrows=e5c4`);
  await openEmbed(page, "Script tag");
  const preview = previewOf(page);
  await dialogOf(page).getByLabel("Mark misplaced").check();
  await expect(snippetOf(page)).toHaveValue(/ marks="misplaced" theme/);
  await square(preview, "b2").click();
  await expect(snippetOf(page)).toHaveValue(/ marks="b5 c4 a3 c3" theme/);

  await choiceOf(page, "Board").selectOption("start");
  await expectAnnotations(preview, "b5 e5c4");
  await button(page, "Clear").click();
  await expect(snippetOf(page)).not.toHaveValue(/marks|arrows/);
  await button(page, "Close").click();
  await button(page, "Embed").click();
  await choiceOf(page, "Board").selectOption("here");
  await expectAnnotations(preview, "b5 c4 a3 c3");
});

test("marking a square partway through a solution returns the preview to the start", async ({ page, server }) => {
  await page.goto(server.site);
  await openEmbed(page, "Iframe");
  await choiceOf(page, "Show as").selectOption("solution");
  await button(previewOf(page), "Next").click();
  await square(previewOf(page), "a1").click();
  await expectPosition(previewOf(page), SEVEN);
  await expectAnnotations(previewOf(page), "a1");
});

test("a game with moves and a mark is published as it is previewed", async ({ page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=e5d3`);
  await openEmbed(page, "Script tag");
  await choiceOf(page, "Board").selectOption("game");
  await expectPosition(previewOf(page), replay(SEVEN, "e5d3")[1].board);
  await square(previewOf(page), "a1").press("Enter");
  await expect(square(previewOf(page), "a1")).toBeFocused();
  await expectPosition(previewOf(page), SEVEN);
  await expectAnnotations(previewOf(page), "a1");
  const tag = await snippetOf(page).inputValue();
  await button(page, "Iframe").click();
  const iframe = await snippetOf(page).inputValue();
  await button(page, "Link").click();
  const link = await snippetOf(page).inputValue();

  await button(page, "Clear").click();
  await expectPosition(previewOf(page), replay(SEVEN, "e5d3")[1].board);
  await expect(snippetOf(page)).toHaveValue(/moves=e5d3$/);

  for (const address of [server.page(tag), iframe.match(/src="(.*?)"/)[1].replaceAll("&amp;", "&"), link]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expectPosition(puzzleOf(page), SEVEN);
    await expectAnnotations(puzzleOf(page), "a1");
    await expect(puzzleOf(page)).toContainText("d3→e5");
  }
});

test("one control marks the misplaced knights, in the preview and the snippet", async ({ page, server }) => {
  await page.goto(server.site);
  await openEmbed(page, "Script tag");
  await expect(square(previewOf(page), "a1")).toBeVisible();
  await expect(dialogOf(page).getByRole("switch")).toHaveCount(0);
  await dialogOf(page).getByLabel("Mark misplaced").check();
  await expectAnnotations(previewOf(page), "b5 e5 a3 c3 b2");
  await expect(snippetOf(page)).toHaveValue(/ marks="misplaced"/);
  expect(await annotationsOf(page.locator(".play > knights-puzzle"))).toBe("");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 720 } });

  test("taps mark squares and draw arrows", async ({ page, server }) => {
    await page.goto(server.site);
    await openEmbed(page, "Script tag");
    await square(previewOf(page), "b5").tap();
    await button(page, "Arrow").tap();
    for (const name of ["e5", "c4"]) await square(previewOf(page), name).tap();
    await expect(snippetOf(page)).toHaveValue(/ marks="b5" arrows="e5c4"/);
    expect(await dialogOf(page).evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  });
});
