// The Embed dialog's iframes: their height is fixed, and their column may have any width.
import { SEVEN } from "../boards.js";
import { choiceOf, openEmbed, previewOf, snippetOf } from "./embed-helpers.js";
import { expect, slow, test } from "./fixtures.js";
import { button, square } from "./play-helpers.js";

/** Opens what the dialog's iframe would show, and returns the iframe's height. */
async function openFramed(page, address, mode, lang) {
  await page.goto(address);
  await openEmbed(page, "Iframe");
  await choiceOf(page, "Show as").selectOption(mode);
  await choiceOf(page, "Language").selectOption(lang);
  const [, link, height] = (await snippetOf(page).inputValue()).match(/src="(.*?)".* height="(\d+)"/);
  await page.goto(link.replaceAll("&amp;", "&"));
  return Number(height);
}

const WIDTHS = [288, 320, 360, 560, 600, 616, 680, 1000];
const pageHeight = (page) => page.evaluate(() => document.documentElement.scrollHeight);

const WIN_IN_NINE = "a5c4e5d3b2c4a3b5c3".match(/../g).map((name) => `[data-square=${name}]`);
const action = (index) => `.actions > button >> nth=${index}`;
/** For each mode, the height that published iframes keep, and the clicks that lead to each of its longest texts. */
const FRAMES = {
  play: [620, [[], [action(0)], [action(1)], [".next"], [action(-1), ...WIN_IN_NINE], [".first-wasted"]]],
  challenge: [620, [[], WIN_IN_NINE]],
  solution: [540, [[], [".next"], [".next"]]],
  diagram: [380, [[]]],
};

for (const [mode, [height, stages]] of Object.entries(FRAMES)) {
  test(
    `the iframe for ${mode} mode fits the whole element, in a column of any width`,
    slow,
    async ({ page, server }) => {
      for (const lang of ["en", "zh"]) {
        expect(await openFramed(page, `${server.site}#board=${SEVEN}&lang=en`, mode, lang)).toBe(height);
        await expect(page.locator(mode === "solution" ? ".next" : "embed-view .board")).toBeVisible();
        for (const clicks of stages) {
          for (const selector of clicks) await page.locator(selector).click();
          for (const width of WIDTHS) {
            await page.setViewportSize({ width, height });
            await expect.poll(() => pageHeight(page), `${lang} at ${width} after ${clicks}`).toBe(height);
          }
        }
      }
    },
  );
}

test("the dialog's iframe works in a sandbox, on a host that sends no CORS headers", async ({ page, server }) => {
  await page.goto(server.site);
  await openEmbed(page, "Iframe");
  await square(previewOf(page), "b5").click();
  await expect(snippetOf(page)).toHaveValue(/marks=b5/);
  const snippet = await snippetOf(page).inputValue();
  await page.goto(server.page(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')));
  const puzzle = page.frameLocator("iframe").locator("knights-puzzle");
  await expect(square(puzzle, "b5")).toHaveAttribute("data-marked");
  await button(puzzle, "Solve").click();
  await expect(button(puzzle, "Next")).toBeVisible();
});

const LABS = {
  "a search": "algorithm=ida&step=9",
  "a search with a formula": "algorithm=astar&heuristic=max(jumps%2Cgap)&step=30",
  "a check": "heuristic=2%2Amisplaced&check=true&limit=6",
  "a comparison": "compare=",
  "a hash table": "algorithm=bfs&hash=sum&show=chains&step=end",
  "a comparison over a set": "compare=astar,ida&count=5&distance=6&seed=1",
  "a comparison of three": "compare=bfs,astar,ida",
};

for (const [name, fields] of Object.entries(LABS)) {
  test(`the lab's iframes fit ${name}`, slow, async ({ page, server }) => {
    for (const [mode, lang] of ["full", "figure"].flatMap((mode) => [
      [mode, "en"],
      [mode, "zh"],
    ])) {
      await page.setViewportSize({ width: 1280, height: 720 });
      const height = await openFramed(page, `${server.site}#${fields}&lang=en&view=search`, mode, lang);
      const lab = page.locator("embed-view knights-search");
      await expect(lab.locator("[data-figure]")).toBeVisible();
      await expect.poll(() => lab.evaluate((element) => element.progress)).toBe("done");
      for (const width of [1000, 680]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => pageHeight(page), `${mode}, ${lang} at ${width}`).toBe(height);
      }
      for (const width of [600, 360]) {
        await page.setViewportSize({ width, height });
        await expect(lab.locator("[part~=controls] button, .verdict button").last()).toBeInViewport({ ratio: 1 });
      }
    }
  });
}
