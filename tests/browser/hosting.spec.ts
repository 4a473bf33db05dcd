// The built files under the restrictions that hosts and their pages impose.
import { gzipSync } from "node:zlib";
import { SEVEN } from "../boards.js";
import { expect, STRICT_CSP, test } from "./fixtures.js";

const nodesOfTree = (page) => page.locator("knights-search [data-figure=tree] .empty-square");

test("the site's iframe works in a sandbox, from a host that sends no CORS headers", async ({ page, server }) => {
  const frames = [`board=${SEVEN}&mode=solution`, "element=search&mode=figure&step=5"].map(
    (fields) =>
      `<iframe sandbox="allow-scripts" width="600" height="600" src="${server.site}#view=embed&${fields}"></iframe>`,
  );
  await page.goto(server.page(frames.join("")));
  const [board, lab] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(board.locator("knights-puzzle")).toContainText("7 moves");
  // The browser's own margin would remain if the style sheet had been refused.
  await expect(board.locator("body")).toHaveCSS("margin", "0px");
  await expect(nodesOfTree(lab).nth(1)).toBeVisible();
});

test("an iframe of one board downloads at most 90 KB, and keeps its moves over a reload", async ({ page, server }) => {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await page.goto(`${server.site}#board=${SEVEN.replace("*", "_")}&lang=zh&theme=dark&view=embed`);
  await expect(page.locator("knights-puzzle")).toContainText("最少 7");
  await expect(page.locator("body")).toHaveAttribute("data-theme", "dark");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(90_000);

  page.removeAllListeners("response");
  await page.locator("[data-square=e5]").click();
  await expect(page).toHaveURL(/moves=e5/);
  await page.reload();
  await expect(page.locator("knights-puzzle")).toHaveJSProperty("position", "1011*/01011/10111/01001/00000");
});

test("the whole site works in a sandbox", async ({ page, server }) => {
  await page.goto(
    server.page(`<iframe sandbox="allow-scripts" width="1000" height="700" src="${server.site}"></iframe>`),
  );
  const site = page.frameLocator("iframe");
  await site.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(site.locator("knights-puzzle")).toContainText("7 moves");
});

test("a sandboxed iframe shows a board that only the full parser accepts", async ({ page, server }) => {
  const words = { 0: "White", 1: "Black", "*": "Empty" };
  const text = SEVEN.split("/").map((row) => [...row].map((cell) => words[cell]).join(" "));
  const link = `${server.site}#board=${encodeURIComponent(text.join("\n"))}&view=embed`;
  await page.goto(server.page(`<iframe sandbox="allow-scripts" height="620" src="${link}"></iframe>`));
  await expect(page.frameLocator("iframe").locator("knights-puzzle")).toHaveJSProperty("position", SEVEN);
});

test("an iframe of a board follows a link to a lab or to another view, and Back", async ({ page, server }) => {
  await page.goto(`${server.site}#view=embed`);
  await expect(page.locator("embed-view knights-puzzle")).toContainText("Fewest 7");
  await page.goto(`${server.site}#element=search&mode=figure&step=5&view=embed`);
  await expect(nodesOfTree(page).nth(1)).toBeVisible();
  await page.goBack();
  await expect(page.locator("embed-view knights-puzzle")).toContainText("Fewest 7");
  await page.reload();
  await page.goto(`${server.site}#view=judge`);
  await expect(page.locator("judge-view")).toBeVisible();
});

for (const policy of [
  "trusted-types lit-html",
  `${STRICT_CSP}; trusted-types lit-html; require-trusted-types-for 'script'`,
]) {
  test(`both scripts work, loaded twice, under ${policy}`, async ({ page, server }) => {
    const scripts = '<script src="/knights-puzzle.js"></script><script src="/knights-search.js"></script>';
    const tags = '<knights-search mode="figure" step="5"></knights-search><knights-puzzle></knights-puzzle>';
    await page.goto(server.page(scripts + scripts + tags, { "content-security-policy": policy }));
    await expect(nodesOfTree(page).nth(1)).toBeVisible();
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    await expect(page.locator("knights-puzzle")).toContainText("7 moves");
  });
}
