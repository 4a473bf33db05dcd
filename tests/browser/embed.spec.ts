// The Embed dialog. The tests open the snippets and links that it generates.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { replay, solve } from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";
import {
  choiceOf,
  dialogOf,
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
import { button, expectPosition, puzzleOf, square, squaresOf } from "./play-helpers.js";

const written = (board) => board.replace("*", "_");

test("on a local address no snippet names it, and both tags work offline", async ({ page, context, server }, info) => {
  await page.goto(`${server.site}#board=${EIGHTEEN}`);
  await button(page, "Embed").click();
  await expect(button(page, "Script tag")).toHaveAttribute("aria-pressed", "true");
  await dialogOf(page).getByLabel("Show as").selectOption("solution");
  await expect(dialogOf(page).locator("knights-puzzle")).toContainText("18 moves");
  await expect(snippetOf(page)).toHaveValue(/^<script src="knights-puzzle.js">/);
  await expect(dialogOf(page)).toContainText("put knights-puzzle.js in the same folder");
  const short = await snippetOf(page).inputValue();
  const script = await save(page, button(page, "Download the script"));
  expect(script).toEqual(readFileSync("dist/knights-puzzle.js"));
  await button(page, "Inline script").click();
  await expect(snippetOf(page)).toHaveValue(/<script>/);
  const inline = await snippetOf(page).inputValue();
  expect(short + inline).not.toContain("127.0.0.1");

  await button(page, "Pictures").click();
  await expect(dialogOf(page).getByLabel("Markdown").first()).toHaveValue(/^!\[.*\]\(knights-position-\w+\.png\)$/);
  await expect(dialogOf(page)).toContainText("The pictures have no link");
  await expect(dialogOf(page)).not.toContainText(/paste the link/i);

  await context.setOffline(true);
  for (const [name, snippet] of Object.entries({ inline, short })) {
    if (name === "short") writeFileSync(info.outputPath("knights-puzzle.js"), script);
    writeFileSync(info.outputPath(`${name}.html`), snippet);
    await page.goto(pathToFileURL(info.outputPath(`${name}.html`)).href);
    await expect(puzzleOf(page)).toContainText("18 moves");
  }
});

test("a method that an earlier release stored is still the one that opens", async ({ page, server }) => {
  await page.addInitScript(() => localStorage.setItem("knights-puzzle-embed-way", "inline"));
  await page.goto(server.site);
  await button(page, "Embed").click();
  await expect(button(page, "Inline script")).toHaveAttribute("aria-pressed", "true");
});

test("on a public address the tag, the iframe and the Markdown all use it", slow, async ({ page, context }) => {
  const site = await publicSite(context);
  let post = "";
  await context.route("https://blog.example/**", (route) => route.fulfill({ body: post, contentType: "text/html" }));
  const [first] = solve(SEVEN).moves;

  await page.goto(site);
  await square(page, first.from).click();
  await button(page, "Embed").click();
  const tag = await snippetOf(page).inputValue();
  expect(tag).toContain(
    `<script src="${site}knights-puzzle.js"></script>\n<knights-puzzle board="${written(first.board)}" theme="page">`,
  );
  await button(page, "Iframe").click();
  await dialogOf(page).getByLabel("Theme").selectOption("dark");
  post = tag + (await snippetOf(page).inputValue());
  await button(page, "Pictures").click();
  await expect(dialogOf(page)).toContainText("Paste the link");
  const link = await linkOf(pictureOf(page, "Position"));

  // Avoid scrolling: just after a scroll, Chromium sends clicks to a cross-origin frame's previous position.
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

test("the whole displayed solution is embedded, whichever step is shown", async ({ page, server }) => {
  const afterOwnMove = replay(SEVEN, "a5")[0].board;
  for (const [moves, board] of [
    ["", SEVEN],
    ["a5", afterOwnMove],
  ]) {
    await page.goto(`${server.site}#board=${SEVEN}&moves=${moves}`);
    await button(page, "Solve").click();
    for (const _ of [1, 2]) await button(page, "Next").click();
    await openEmbed(page, "Script tag");
    await choiceOf(page, "Show as").selectOption("solution");
    const tag = `<knights-puzzle board="${written(board)}" moves="${squaresOf(board).join("")}" mode="solution"`;
    expect(await snippetOf(page).inputValue()).toContain(tag);
    await expect(previewOf(page)).toContainText(`${solve(board).distance} moves`);
    await choiceOf(page, "Show as").selectOption("diagram");
    expect(await snippetOf(page).inputValue()).toContain(written(solve(board).moves[1].board));
  }
});

test("the dialog keeps its choices across tabs, reopening, views and reloads", slow, async ({ page, server }) => {
  const preferences = { "Show as": "solution", Board: "game", Theme: "dark", Language: "zh" };
  await page.goto(`${server.site}#board=${SEVEN}&moves=a5`);
  await openEmbed(page, "Script tag");
  for (const [name, value] of Object.entries(preferences)) await choiceOf(page, name).selectOption(value);
  const snippet = await snippetOf(page).inputValue();
  for (const method of ["Pictures", "Link", "Iframe", "Script tag"]) await button(page, method).click();
  await button(page, "Close").click();

  await page.getByRole("link", { name: "Search" }).click();
  await button(page, "Show the whole lab").click();
  await button(page, "Embed").click();
  await choiceOf(page, "Show as").selectOption("full");
  await expect(snippetOf(page)).toHaveValue(/^<script src.*\n.* theme="dark" lang="zh">/);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Play" }).click();
  await button(page, "Embed").click();
  await expect(snippetOf(page)).toHaveValue(snippet);
  for (const [name, value] of Object.entries(preferences)) await expect(choiceOf(page, name)).toHaveValue(value);
  await page.reload();
  await button(page, "Embed").click();
  await expect(snippetOf(page)).toHaveValue(/^<script src.*\n.* mode="solution" theme="dark" lang="zh">/);
});

test("a tag defaults to the page's theme and language, an iframe to the reader's", slow, async ({ page, server }) => {
  for (const link of ["view=play", "view=search&algorithm=ida"]) {
    await page.goto(`${server.site}#${link}`);
    await button(page, "Embed").click();
    for (const [method, defaultLabel, pattern] of [
      ["Script tag", "The page's", / theme="page"><span/],
      ["Inline script", "The page's", / theme="page"><span/],
      ["Iframe", "The reader's", /^(?!.*(theme|lang)=)<iframe/],
    ]) {
      await button(page, method).click();
      for (const name of ["Theme", "Language"])
        await expect(choiceOf(page, name).locator("option:checked")).toHaveText(defaultLabel);
      await expect(snippetOf(page)).toHaveValue(pattern);
    }
  }
});

test("a challenge works as a tag or link, and its dialog hides the solution", slow, async ({ page, server }) => {
  await page.goto(server.site);
  await openEmbed(page, "Script tag");
  await choiceOf(page, "Show as").selectOption("challenge");
  await expect(snippetOf(page)).toHaveValue(/ mode="challenge"/);
  await button(page, "Link").click();
  await page.goto(await snippetOf(page).inputValue());
  await expect(dialogOf(page)).toHaveCount(0);
  await expect(button(page, "Solve")).toHaveCount(0);

  await openEmbed(page, "Iframe");
  await expect(choiceOf(page, "Show as").locator("option")).toHaveText([/challenge/, /diagram/]);
  await button(page, "Pictures").click();
  await expect(pictureOf(page, "Position")).toBeVisible();
  await expect(dialogOf(page)).not.toContainText("Working…");
  await expect(dialogOf(page).locator("embed-pictures img")).toHaveCount(1);
});

test("a snippet can include the moves played", async ({ page, server }) => {
  await page.goto(`${server.site}#board=${SEVEN}&moves=a5c4e5d3b2c4a3b5c3`);
  await button(page, "Embed").click();
  await dialogOf(page).getByRole("combobox", { name: "Board" }).selectOption("game");
  await dialogOf(page).getByLabel("Show as").selectOption("solution");
  await button(page, "Script tag").click();
  await expect(snippetOf(page)).toHaveValue(/moves="a5c4e5d3b2c4a3b5c3" mode="solution"/);
  await expect(dialogOf(page).locator("knights-puzzle")).toContainText("move 1 of 9");
});

test("an embed link sets only the element's own attributes", async ({ page, server }) => {
  await page.goto(`${server.site}#onclick=alert(1)&style=color:red&mode=diagram&view=embed`);
  expect(await puzzleOf(page).evaluate((element) => element.getAttributeNames())).toEqual(["mode"]);
});

test("every output of the lab's dialog has allow-undo", slow, async ({ page, context }) => {
  const site = await publicSite(context);
  await page.goto(`${site}#algorithm=ida&allow-undo=true&step=end&view=search`);
  await expect(page.locator("knights-search")).toContainText("7 moves");
  const tree = await page.locator("[data-figure=tree]").getAttribute("aria-label");
  await openEmbed(page, "Pictures");
  await expect(pictureOf(page, "Search tree").getByRole("img")).toHaveAttribute("alt", tree);
  expect(await linkOf(pictureOf(page, "Search tree"))).toContain("allow-undo=true");
  for (const method of ["Link", "Script tag", "Iframe"]) {
    await button(page, method).click();
    await expect(snippetOf(page)).toHaveValue(/allow-undo="?true/);
  }
  await page.goto((await snippetOf(page).inputValue()).match(/src="(.*?)"/)[1].replaceAll("&amp;", "&"));
  await expect(page.locator("embed-view knights-search")).toHaveAttribute("allow-undo", "true");
  await expect(page.locator("embed-view [data-figure=tree]")).toHaveAttribute("aria-label", tree);
});

test("the lab's dialog embeds the current step, and draws its tree", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#algorithm=ida&step=11&view=search`);
  await button(page, "Step").click();
  await expect(page.locator("knights-search")).toContainText("4 + 3 is more than 5");
  await openEmbed(page, "Inline script");
  await expect(snippetOf(page)).toHaveValue(/<script>/);
  const inline = await snippetOf(page).inputValue();
  await button(page, "Iframe").click();
  const iframe = await snippetOf(page).inputValue();
  await button(page, "Pictures").click();
  const tree = String(await save(page, button(page, "Save SVG")));
  expect(tree).toContain("a search tree of 11 boards");
  expect(svgLabels(tree)).toEqual(await page.locator("[data-figure=tree] text").allTextContents());
  expect(
    (await inspectImage(page, await save(page, button(page, "Save PNG")), "image/png", [0, 0])).width,
  ).toBeGreaterThan(800);

  await page.goto(server.page(iframe + inline));
  await expect(page.frameLocator("iframe").locator("knights-search")).toContainText("4 + 3 is more than 5");
  await page.locator("knights-search").scrollIntoViewIfNeeded();
  await expect(page.locator("knights-search")).toContainText("4 + 3 is more than 5");
});
