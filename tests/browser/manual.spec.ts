// The manual as the site serves it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PAGES } from "../manual.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const FOLDER = "dist/site/manual";

test("every page is built, and every link and picture in it leads somewhere", () => {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".html"));
  expect(names).toEqual(expect.arrayContaining(PAGES.slice(1).map((page) => page.replace(/docs\/(.*)md/, "$1html"))));
  const broken = names.flatMap((name) =>
    [...readFileSync(join(FOLDER, name), "utf8").matchAll(/<\w+ [^>]*(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"/g)]
      .filter(([, path, anchor]) => {
        const target = join(FOLDER, path || name);
        return !existsSync(target) || (anchor && !readFileSync(target, "utf8").includes(`id="${anchor}"`));
      })
      .map(([link]) => `${name}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("a page fits a phone, follows the site's theme, and leads back to the puzzle", async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(server.site);
  await page.getByRole("button", { name: "Switch to the dark theme" }).click();
  await page.goto(`${server.site}manual/`);
  await page.getByRole("navigation").getByRole("link", { name: "API", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("API");
  await expect(page.locator("body")).toHaveCSS("color-scheme", "dark");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  await page.getByRole("banner").getByRole("link", { name: "Knights puzzle" }).click();
  await expect(page.locator("knights-puzzle")).toBeVisible();
});
