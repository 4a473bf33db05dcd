// The Embed dialog: everything that it hands out is put to use.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { solve } from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { button, expectPosition, puzzleOf, square } from "./play-helpers.js";

const dialogOf = (page) => page.getByRole("dialog");
const snippetOf = (page) => dialogOf(page).getByLabel("Snippet");

async function save(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

/** Decodes a picture as a browser does: its size, and the colour at a share of its width and height. */
function inspect(page, bytes, type, [x, y]) {
  return page.evaluate(
    async ([url, x, y]) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return { width: image.width, color: [...context.getImageData(image.width * x, image.height * y, 1, 1).data] };
    },
    [`data:${type};base64,${bytes.toString("base64")}`, x, y],
  );
}

test("on a local address the snippet is inline, and works with nothing else", async ({
  page,
  context,
  server,
}, info) => {
  await page.goto(`${server.site}#board=${EIGHTEEN}`);
  await button(page, "Embed").click();
  await expect(button(page, "Inline script")).toHaveAttribute("aria-pressed", "true");
  await dialogOf(page).getByLabel("Show as").selectOption("solution");
  await expect(dialogOf(page).locator("knights-puzzle")).toContainText("18 moves");
  await expect(snippetOf(page)).toHaveValue(/<script>/);
  const snippet = await snippetOf(page).inputValue();
  expect(snippet).not.toContain("127.0.0.1");
  expect(await save(page, button(page, "Download the script"))).toEqual(readFileSync("dist/knights-puzzle.js"));

  await button(page, "Pictures").click();
  await expect(dialogOf(page).getByLabel("Markdown").first()).toHaveValue(/^!\[.*\]\(knights-position\.png\)$/);

  writeFileSync(info.outputPath("post.html"), snippet);
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await expect(puzzleOf(page)).toContainText("18 moves");
});

test("on a public address the tag, the iframe and the Markdown all use it", async ({ page, context }) => {
  // The browser is handed dist/site/ under this name; no request leaves it.
  const site = "https://puzzles.example/knights/";
  let post = "";
  await context.route(`${site}**`, (route) =>
    route.fulfill({ path: `dist/site/${route.request().url().slice(site.length) || "index.html"}` }),
  );
  await context.route("https://blog.example/**", (route) => route.fulfill({ body: post, contentType: "text/html" }));
  const [first] = solve(SEVEN).moves;

  await page.goto(site);
  await square(page, first.from).click();
  await button(page, "Embed").click();
  const tag = await snippetOf(page).inputValue();
  expect(tag).toBe(
    `<script src="${site}knights-puzzle.js"></script>\n<knights-puzzle board="${first.board}"></knights-puzzle>`,
  );
  await button(page, "Iframe").click();
  await dialogOf(page).getByLabel("Theme").selectOption("dark");
  post = tag + (await snippetOf(page).inputValue());
  await button(page, "Pictures").click();
  const [, link] = (await dialogOf(page).getByLabel("Markdown").first().inputValue()).match(
    /^\[!\[.*\]\(.*\)\]\((.*)\)$/,
  );

  // Tall enough not to scroll: just after a scroll, Chromium hands clicks to where a cross-origin frame used to be.
  await page.setViewportSize({ width: 1280, height: 1600 });
  await page.goto("https://blog.example/post");
  const frame = page.frameLocator("iframe");
  for (const puzzle of [puzzleOf(page), frame.locator("knights-puzzle")]) {
    await button(puzzle, "Solve").click();
    await expect(puzzle).toContainText("6 moves");
  }
  await expect(frame.locator("header, footer")).toHaveCount(0);
  await expect(frame.locator("body")).toHaveCSS("color-scheme", "dark");
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);

  await page.goto(link);
  await expectPosition(puzzleOf(page), first.board);
});

for (const mode of ["play", "solution", "diagram"]) {
  test(`the iframe for ${mode} mode holds all of it, in a column of any width`, async ({ page, server }) => {
    await page.goto(server.site);
    await button(page, "Embed").click();
    await button(page, "Iframe").click();
    await dialogOf(page).getByLabel("Show as").selectOption(mode);
    const [, link, height] = (await snippetOf(page).inputValue()).match(/src="(.*?)".* height="(\d+)"/);
    await page.goto(link.replaceAll("&amp;", "&"));
    await expect(page.locator("embed-view .board")).toBeVisible();
    for (const width of [300, 360, 560, 600, 680, 1000]) {
      await page.setViewportSize({ width, height: Number(height) });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(Number(height));
    }
  });
}

test("a snippet can carry the moves played", async ({ page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=a5c4e5d3b2c4a3b5c3`);
  await button(page, "Embed").click();
  await dialogOf(page).getByRole("combobox", { name: "Board" }).selectOption("game");
  await dialogOf(page).getByLabel("Show as").selectOption("solution");
  await button(page, "Script tag").click();
  await expect(snippetOf(page)).toHaveValue(/moves="a5c4e5d3b2c4a3b5c3" mode="solution"/);
  await expect(dialogOf(page).locator("knights-puzzle")).toContainText("move 1 of 9");
});

test("the pictures are files that show the board", async ({ page, server }) => {
  await page.goto(server.site);
  await button(page, "Embed").click();
  await button(page, "Pictures").click();
  const picture = (name, format) => save(page, button(page.getByRole("region", { name }), `Save ${format}`));
  const EMPTY = [90, 118, 163, 255];
  const c4 = [288 / 550, 162 / 550];
  expect(await inspect(page, await picture("Position", "SVG"), "image/svg+xml", c4)).toEqual({
    width: 550,
    color: EMPTY,
  });
  expect(await inspect(page, await picture("Position", "PNG"), "image/png", c4)).toEqual({ width: 1100, color: EMPTY });

  const strip = String(await picture("Solution, numbered", "SVG"));
  for (const [index, { from, to }] of solve(SEVEN).moves.entries())
    expect(strip).toContain(`${index + 1}. ${from} → ${to}`);
  expect((await inspect(page, await picture("Solution, numbered", "PNG"), "image/png", c4)).width).toBeGreaterThan(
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
  // The goal's empty square is c3, give or take the palette.
  for (const [index, value] of last.entries()) expect(Math.abs(value - EMPTY[index])).toBeLessThan(10);
});

test("an embed link sets only the element's own attributes", async ({ page, server }) => {
  await page.goto(`${server.site}#onclick=alert(1)&style=color:red&mode=diagram&view=embed`);
  expect(await puzzleOf(page).evaluate((element) => element.getAttributeNames())).toEqual(["mode"]);
});

test("the example post uses both elements", async ({ page, server }) => {
  await page.goto(server.site);
  await page.getByRole("link", { name: "An example blog post" }).click();
  const warmUp = page.locator("#warm-up");
  for (const { from } of solve(await warmUp.getAttribute("board")).moves) await square(warmUp, from).click();
  await expect(page.locator("#verdict")).toHaveText("You took 3; the best is 3.");
  await page.locator("knights-search").scrollIntoViewIfNeeded();
  await expect(page.locator("[data-figure=tree] .hole").nth(1)).toBeVisible();
  await page.locator("[mode=solution]").scrollIntoViewIfNeeded();
  await expect(page.locator("[mode=solution]")).toContainText("36 moves");
  await expect(page.locator(".error")).toHaveCount(0);
  await expectAccessible(page);
});

test("the lab's dialog offers no picture of a tree that has not begun", async ({ page, server }) => {
  await page.goto(`${server.site}#algorithm=ida&view=search`);
  await expect(page.locator("knights-search")).toContainText("The search tree grows here");
  await button(page, "Embed").click();
  await button(page, "Pictures").click();
  await expect(dialogOf(page)).toContainText("once it has taken a step");
  await expect(button(page, "Save SVG")).toHaveCount(0);
});

test("the lab's dialog embeds the step on show, and draws its tree and its chart", async ({ page, server }) => {
  await page.goto(`${server.site}#algorithm=ida&step=11&view=search`);
  await button(page, "Step").click();
  await expect(page.locator("knights-search")).toContainText("4 + 3 is more than 5");
  await button(page, "Embed").click();
  await expect(snippetOf(page)).toHaveValue(/<script>/);
  const inline = await snippetOf(page).inputValue();
  await button(page, "Iframe").click();
  const iframe = await snippetOf(page).inputValue();
  await button(page, "Pictures").click();
  expect(String(await save(page, button(page, "Save SVG")))).toContain("4+3");
  expect((await inspect(page, await save(page, button(page, "Save PNG")), "image/png", [0, 0])).width).toBeGreaterThan(
    800,
  );

  await page.goto(server.page(iframe + inline));
  await expect(page.frameLocator("iframe").locator("knights-search")).toContainText("4 + 3 is more than 5");
  await page.locator("knights-search").scrollIntoViewIfNeeded();
  await expect(page.locator("knights-search")).toContainText("4 + 3 is more than 5");

  await page.goto(`${server.site}#compare=bfs,ida&view=search`);
  await expect(page.locator("knights-search tbody tr")).toContainText(["7 moves", "7 moves"]);
  await button(page, "Embed").click();
  await button(page, "Pictures").click();
  expect(String(await save(page, button(page.getByRole("region", { name: "Comparison" }), "Save SVG")))).toContain(
    "IDA*",
  );
});
