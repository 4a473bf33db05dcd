// What a page's readers get without scripts, on paper, and through a page translator.
import { solve } from "../../dist/index.js";
import { SEVEN } from "../boards.js";
import { openEmbed, publicSite, snippetOf } from "./embed-helpers.js";
import { expect, slow, test } from "./fixtures.js";
import { expectPosition, puzzleOf, square } from "./play-helpers.js";

const [START, CUSTOM_GOAL] = ["*1111/01111/00011/00001/00001", "11111/01111/00011/00001/0000*"];

for (const [tag, view] of [
  ["knights-puzzle", "play"],
  ["knights-search", "search"],
]) {
  test(`without scripts, each snippet of ${tag} shows its boards and a link`, slow, async ({ page, browser }) => {
    const site = await publicSite(page.context());
    const reader = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    await publicSite(reader.context());
    let post = "";
    for (const one of [page, reader])
      await one.route("https://blog.example/**", (route) => route.fulfill({ body: post, contentType: "text/html" }));

    for (const method of ["Script tag", "Inline script", "Iframe"]) {
      await page.goto(`${site}?utm_source=mail#board=${START}&goal=${CUSTOM_GOAL}&algorithm=ida&view=${view}`);
      await openEmbed(page, method);
      await expect(snippetOf(page)).toHaveValue(/<a href/);
      post = await snippetOf(page).inputValue();
      expect(post.replace(/<script>.*/s, "")).not.toMatch(/\*|utm_source|lazy/);

      await reader.goto("https://blog.example/post");
      const rows = `${START}/Goal:/${CUSTOM_GOAL}`.replaceAll("*", "_").replaceAll("/", "\n");
      expect(await reader.locator("body").innerText()).toContain(rows);
      const link = await reader.getByRole("link", { name: "Open it" }).getAttribute("href");

      await page.goto("https://blog.example/post");
      const element = (method === "Iframe" ? page.frameLocator("iframe") : page).locator(tag);
      await expect(element.getByRole("button", { name: /^(Solve|Step)$/ })).toBeVisible();
      await expect(element.getByRole("alert")).toHaveCount(0);
      await expect(page.getByRole("link", { name: "Open it" })).toBeHidden();

      await page.goto(link);
      await expect(page.locator(tag)).toHaveAttribute("board", START.replace("*", "_"));
      await page.goto("about:blank");
    }
    await reader.context().close();
  });
}

test(
  "an iframe far below the screen prints its result, also if the host made it lazy",
  slow,
  async ({ page, server }) => {
    await page.addInitScript(() =>
      addEventListener("afterprint", () => {
        window.printed = document.querySelector("embed-view > *")?.shadowRoot.textContent;
      }),
    );
    for (const [fields, text] of [
      ["mode=solution", "7 moves"],
      ["element=search&mode=figure&step=12", "4 + 3 is more than 5"],
    ]) {
      const iframe = `<iframe loading="lazy" src="${server.site}#${fields}&view=embed" width="680" height="540"></iframe>`;
      await page.goto(server.page(`<div style="height: 12000px"></div>${iframe}`));
      await page.pdf();
      expect(await page.frameLocator("iframe").locator("html").evaluate("window.printed")).toContain(text);
    }
  },
);

/** Does as Chrome's translator does: replaces each text node with a <font> element, except under translate="no". */
function translate(element) {
  const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const isExempt = node.parentElement?.closest("[translate]")?.getAttribute("translate") === "no";
    if (isExempt || !node.data.trim() || node.parentElement?.closest("font, style, svg, option")) continue;
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
  }
}

test("a translated page keeps its board working, and its squares and moves as they are", async ({ page, server }) => {
  await page.goto(server.page('<script src="/knights-puzzle.js"></script><knights-puzzle></knights-puzzle>'));
  const puzzle = puzzleOf(page);
  const [count, status] = [puzzle.locator("[part~=count]"), puzzle.locator("[part~=status]")];
  const { moves } = solve(SEVEN);
  await expect(puzzle.locator("[part~=fewest]")).toContainText("7");
  for (const [index, { from, to, board }] of moves.slice(0, 6).entries()) {
    await puzzle.evaluate(translate);
    await puzzle.getByRole("button", { name: /^hint$/i }).click();
    await expect(status).toContainText(new RegExp(`${from}.*${to}`, "i"));
    await puzzle.evaluate(translate);
    await square(puzzle, from).click();
    await expectPosition(puzzle, board);
    await expect(count).toHaveText(new RegExp(`^\\D*${index + 1}\\b`));
  }
  await puzzle.evaluate(translate);
  await expect(puzzle.locator("[part~=moves]")).toContainText(/e5.c4/);
  await expect(puzzle.locator("[part~=board]")).toContainText(/a\s*b\s*c\s*d\s*e/);
  await square(puzzle, moves[6].from).click();
  await expect(puzzle).toContainText(/7 moves/i);
});
