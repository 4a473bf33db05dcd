import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { EIGHTEEN } from "../boards.js";
import { expect, test } from "./fixtures.js";
import { button, puzzleOf } from "./play-helpers.js";

test("the site can be downloaded as one file, in which every view works with the network off", async ({
  page,
  context,
  server,
}, info) => {
  await page.goto(server.site);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /one file/ }).click(),
  ]);
  const file = info.outputPath("stick", download.suggestedFilename());
  await download.saveAs(file);
  expect(readFileSync(file).equals(readFileSync("dist/offline.html"))).toBe(true);

  await context.setOffline(true);
  const requests = [];
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await button(page, "Solve").click();
  await expect(puzzleOf(page)).toContainText("7 moves");
  await page.reload();
  await expect(puzzleOf(page)).toContainText("move 1 of 7");

  await button(page, "Embed").click();
  await button(page, "Inline script").click();
  await expect(page.getByLabel("Snippet")).toHaveValue(/<script>/);
  expect(await page.getByLabel("Snippet").inputValue()).toContain(
    readFileSync("dist/knights-puzzle.js", "utf8").trim(),
  );
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Judge" }).click();
  await page.locator("judge-view textarea").first().fill(EIGHTEEN);
  await expect(page.locator("judge-view tbody")).toContainText("18");

  await page.getByRole("link", { name: "Search lab" }).click();
  await page.getByRole("link", { name: /Seen boards/ }).click();
  await button(page, "Skip to end").click();
  await expect(page.locator("knights-search")).toContainText("3 moves");

  const [post] = await Promise.all([context.waitForEvent("page"), button(page, "An example blog post").click()]);
  const solution = post.getByRole("article").locator("[mode=solution]").first();
  await solution.scrollIntoViewIfNeeded();
  await expect(solution).toContainText("7 moves");
  const logged = [];
  post.on("console", (message) => logged.push(message.text()));
  for (const lang of ["zh-Hans", "en"]) {
    await post.getByRole("button", { name: "English / 中文" }).click();
    await expect(post.locator("html")).toHaveAttribute("lang", lang);
  }
  await post.evaluate(() => history.back());
  await expect(post.locator("html")).toHaveAttribute("lang", "zh-Hans");
  expect(logged).toEqual([]);

  expect([...new Set(requests)]).toEqual([pathToFileURL(file).href]);
});
