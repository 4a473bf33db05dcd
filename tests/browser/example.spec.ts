// The example post works in both languages, and its numbers match the solver's.
import { readFileSync } from "node:fs";
import { distance, search } from "../../dist/index.js";
import { SEVEN } from "../boards.js";
import { annotationsOf } from "./embed-helpers.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { square, squaresOf } from "./play-helpers.js";

const POSTS = {
  en: { link: "An example blog post", best: "6 moves" },
  zh: { link: /示例/, best: /6 ?步/ },
};

for (const [lang, { link, best }] of Object.entries(POSTS)) {
  test(`the example post can be read and played in ${lang}`, slow, async ({ page, server }) => {
    await page.goto(`${server.site}#lang=${lang}`);
    await page.getByRole("link", { name: link }).click();
    const post = page.getByRole("article");
    const title = post.getByRole("heading", { level: 1 });
    await expect(title).toHaveAccessibleName(lang === "en" ? /^Why[ a-z]*$/ : /^这个局面/);
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      await expect(post.getByRole("grid").first()).toBeInViewport({ ratio: 1 });
    }
    await expect.poll(() => annotationsOf(post.locator("[mode=diagram]").first())).toBe("b5 e5 a3 c3 b2");

    await post.locator("knights-search").scrollIntoViewIfNeeded();
    await expect(post.locator("knights-search [part~=caption]")).toContainText(/e5.*1 \+ 5/);
    for (const algorithm of ["ida", "bfs"]) {
      const running = search(SEVEN, { algorithm });
      running.run(10_000);
      await expect(post).toContainText(new RegExp(` ${running.state.expanded}[\\s.]`), { useInnerText: true });
    }

    const challenge = post.locator("[mode=challenge]");
    const board = await challenge.getAttribute("board");
    expect(distance(board)).toBe(6);
    await expect.poll(() => annotationsOf(post.locator("details knights-puzzle"))).toBe("c4 a3 c3 d3 b2");
    for (const name of squaresOf(board)) await square(challenge, name).click();
    await expect(challenge).toContainText(best);

    await page.emulateMedia({ colorScheme: "dark" });
    await expect(challenge.locator("[part=frame]")).toHaveCSS("color-scheme", "dark");
    await expect(page.locator(".error")).toHaveCount(0);
    await expectAccessible(page);

    await expect(post).toHaveCSS("color", "rgb(232, 239, 236)");
    await page.emulateMedia({ media: "print" });
    await expect(post).toHaveCSS("color", "rgb(23, 40, 38)");

    await page.emulateMedia({ media: "screen" });
    await page.getByRole("button", { name: "English / 中文" }).click();
    await page.reload();
    await expect(page).toHaveTitle(lang === "en" ? /^这个局面/ : /^Why/);
  });
}

test('every tag of the example and the embedding manual has theme="page" and no *', () => {
  for (const file of ["www/example.html", "docs/embedding.md"]) {
    const tags = readFileSync(file, "utf8").match(/(<|&lt;)knights-\w+ [^>]*>/g);
    expect(tags.length).toBeGreaterThan(2);
    for (const tag of tags) expect(tag).toMatch(/^[^*]*theme="page"[^*]*$/);
  }
});
