// Accessibility, languages and themes in the play view.
import { SEVEN } from "../boards.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { button, fieldsOf, openTool, pickPreset, puzzleOf, square } from "./play-helpers.js";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`every state of the play view passes axe, ${colorScheme}, ${width} wide`, slow, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 720 });
    const check = async () => {
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await page.goto(`${server.site}#board=${SEVEN}&moves=zz`);
    await check();
    await (await openTool(page, "Type or paste")).getByRole("textbox").fill("101");
    await button(page, "Use this").click();
    await check();
    await page.keyboard.press("Escape");
    for (const name of ["Puzzles", "Goal: Standard", "Share", "How to solve it"]) {
      await openTool(page, name);
      await check();
      await page.keyboard.press("Escape");
    }

    await square(page, "a5").click();
    for (const each of await page.getByRole("switch").all()) await each.check();
    await button(page, "Solve").click();
    await expect(puzzleOf(page)).toContainText("8 moves left");
    await check();

    await puzzleOf(page).locator(".moves button").last().click();
    await expect(puzzleOf(page)).toContainText("The fewest is 7.");
    await check();

    await pickPreset(page, "The 7th Guest (36)");
    await check();
    await button(page, "Enter my position").click();
    await square(page.getByRole("dialog"), "a1").click();
    await button(page, "Show the moves").click();
    await check();
    await page.keyboard.press("Escape");

    await button(page, "Embed").click();
    await check();
    await button(page, "Pictures").click();
    await expect(page.getByRole("dialog").locator("img")).toHaveCount(3);
    await check();

    await page.goto(`${server.site}#mode=solution&view=embed`);
    await expect(puzzleOf(page)).toContainText("7 moves");
    await check();
  });
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("everything is in Chinese, errors too, and can be switched", async ({ page, server }) => {
    await page.goto(server.site);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await button(page, "提示").click();
    await expect(puzzleOf(page)).toContainText("最佳走法");
    await (await openTool(page, "输入或粘贴")).getByRole("textbox").fill("10110/01*11/10111/01001/00001");
    await button(page, "就用这个").click();
    await expect(page.getByRole("alert")).toContainText("13 个黑");

    await page.keyboard.press("Escape");
    await button(page, "English").click();
    await expect(page.getByRole("alert")).toContainText("13 black");
    await expect(puzzleOf(page)).toContainText("A best move");
    expect(fieldsOf(page).lang).toBe("en");
    await page.reload();
    await expect(button(page, "Solve")).toBeVisible();
  });
});

test("the theme can be switched, and is remembered", async ({ page, server }) => {
  await page.goto(server.site);
  await button(page, "Switch to the dark theme").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("color-scheme", "dark");
  await expect(puzzleOf(page).locator(".frame")).toHaveCSS("color-scheme", "dark");
});

test("in the dark move list, the filled knight is the black one", async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${server.site}#moves=e5d3`);
  const [white, black] = await page.locator(".moves .knight").all();
  await expect(white.locator("path")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(black.locator("path")).toHaveCSS("fill", "rgb(26, 32, 41)");
  await expect(black).toHaveCSS("background-color", "rgb(217, 229, 214)");
});

test("with forced colours, black and white knights stay distinct and the focus stays visible", async ({
  page,
  server,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await page.goto(server.site);
  await expect(square(page, "a1").locator(".white")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(square(page, "a5").locator(".black")).toHaveCSS("fill", "rgb(26, 32, 41)");
  await square(page, "c3").press("ArrowUp");
  await expect(square(page, "c4")).toHaveCSS("outline-width", "3px");
});
