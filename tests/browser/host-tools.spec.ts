// The elements inside other people's tools: dark-mode tools, a slide deck and WordPress's paragraph filter.
import { readFileSync } from "node:fs";
import { autop } from "@wordpress/autop";
import { solve } from "../../dist/index.js";
import { inlineSnippet } from "../../www/export/snippets.js";
import { labStrings } from "../../www/locales/lab.js";
import { SEVEN } from "../boards.js";
import { snippetsIn, textOf } from "../manual.js";
import { FALLBACK } from "../snippets.js";
import { expect, slow, test } from "./fixtures.js";
import { button, expectPosition } from "./play-helpers.js";

const SCRIPTS = '<script src="/knights-puzzle.js"></script><script src="/knights-search.js"></script>';
const recipeWith = (text) => snippetsIn(textOf("docs/host-pages.md")).find(({ code }) => code.includes(text)).code;

/** The fraction of an element's pixels on screen that are near each of `colors`. */
async function fractionsOf(locator, colors) {
  const png = (await locator.screenshot()).toString("base64");
  return locator.page().evaluate(
    async ([png, colors]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const pixels = Array.from({ length: data.length / 4 }, (_, index) => data.subarray(4 * index, 4 * index + 3));
      const isNear = (pixel, color) => pixel.every((channel, index) => Math.abs(channel - color[index]) < 20);
      return colors.map((color) => pixels.filter((pixel) => isNear(pixel, color)).length / pixels.length);
    },
    [png, colors],
  );
}

const [WHITE, BLACK, LIGHT_SQUARE, DARK_SQUARE] = [
  [255, 255, 255],
  [26, 32, 41],
  [217, 229, 214],
  [147, 183, 167],
];

async function expectTrueColors(board, knights = [WHITE, BLACK]) {
  const fractions = await fractionsOf(board, [...knights, LIGHT_SQUARE, DARK_SQUARE]);
  expect(Math.min(...fractions), `${board} has ${fractions}`).toBeGreaterThan(0.04);
}

async function enableDarkReader(page) {
  await page.evaluate(readFileSync("node_modules/darkreader/darkreader.js", "utf8"));
  await page.evaluate("DarkReader.setFetchMethod(fetch); DarkReader.enable({})");
}

async function enableAutoDark(page) {
  // With a light preference, which no real browser combines with this mode, a page cannot opt out.
  await page.emulateMedia({ colorScheme: "dark" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
}

test.describe("dark-mode tools", slow, () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 1000, height: 800 } });

  for (const [name, enable, theme] of [
    ["Dark Reader", enableDarkReader, "dark"],
    ["Chromium's automatic dark mode", enableAutoDark, "light"],
  ]) {
    test(`${name} leaves every board in a page its colours`, async ({ page, server }) => {
      await page.goto(
        server.page(`${SCRIPTS}<style>#own { --knights-white: #ff0; --knights-black: #a00 }</style><h1>Post</h1>
          <knights-puzzle theme="light"></knights-puzzle>
          <knights-search theme="light" algorithm="astar" step="9"></knights-search>`),
      );
      await enable(page);
      await page.evaluate(() =>
        document.body.insertAdjacentHTML("beforeend", '<knights-puzzle id="own" mode="diagram" theme="light">'),
      );
      await expect(page.locator(`[part=frame][data-theme=${theme}]`)).toHaveCount(3);
      const [pageWhite] = await fractionsOf(page.locator("h1"), [WHITE]);
      expect(pageWhite).toBeLessThan(0.1);

      for (const board of [".squares", ".goal .picture", ".examined > .picture", ".small-board", ".frontier .picture"])
        await expectTrueColors(page.locator(board).first());
      await expectTrueColors(page.locator("#own .squares"), [
        [255, 255, 0],
        [170, 0, 0],
      ]);
      const label = page.locator("[data-figure=tree] [data-status] > text").first();
      const textAndBackground =
        theme === "dark"
          ? [
              [232, 239, 236],
              [15, 23, 23],
            ]
          : [BLACK, WHITE];
      expect(Math.min(...(await fractionsOf(label, textAndBackground)))).toBeGreaterThan(0.03);
    });

    test(`${name} leaves the site's boards their colours`, async ({ page, server }) => {
      await page.addInitScript(() => localStorage.setItem("knights-puzzle-theme", "light"));
      await page.goto(server.site);
      await enable(page);
      await expectTrueColors(page.locator(".squares").first());
      await button(page, "Embed").click();
      await expectTrueColors(page.locator("dialog .squares").first());
      await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    });
  }

  test("under Dark Reader, an iframe goes dark and keeps its board's colours", async ({ page, server }) => {
    for (const [fields, board] of [
      ["mode=solution", ".squares"],
      ["element=search&step=9", ".examined > .picture"],
    ]) {
      await page.goto(server.page(`<iframe src="${server.site}#${fields}&view=embed" width="800" height="780">`));
      const [frame] = page.mainFrame().childFrames();
      await expect(frame.locator("[part=frame]")).toHaveAttribute("data-theme", "light");
      await enableDarkReader(frame);
      await expect(frame.locator("[part=frame]")).toHaveAttribute("data-theme", "dark");
      await expectTrueColors(frame.locator(board));
      const [white] = await fractionsOf(page.locator("iframe"), [WHITE]);
      expect(white).toBeLessThan(0.15);
    }
  });

  test("the site opts out of a Dark Reader that started before it", async ({ page, server }) => {
    await page.route("**/assets/site.js*", async (route) => {
      await enableDarkReader(page);
      await route.continue();
    });
    await page.goto(server.site);
    await expect(page.locator("[part=frame]")).toHaveAttribute("data-theme", "light");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  });

  test("under Dark Reader, an author's dark text gets a background until Dark Reader is turned off", async ({
    page,
    server,
  }) => {
    const style = "--knights-text: #222; --knights-background: transparent";
    await page.goto(server.page(`${SCRIPTS}<knights-puzzle theme="page" style="${style}"></knights-puzzle>`));
    const frame = page.locator("[part=frame]");
    await enableDarkReader(page);
    await expect(frame).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(frame).toHaveCSS("color", "rgb(34, 34, 34)");
    await page.evaluate("DarkReader.disable()");
    await expect(frame).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  });

  test("the manual's recipe keeps black knights black in a page that inverts itself", async ({ page, server }) => {
    await page.goto(server.page(`<html class="dark">${recipeWith("invert(1)")}`));
    await expect(page.locator("[part=frame]")).toHaveAttribute("data-theme", "dark");
    await expectTrueColors(page.locator(".squares"));
    const [white, black] = await fractionsOf(page.locator("[data-square=d5]"), [WHITE, BLACK]);
    expect(black).toBeGreaterThan(3 * white);
  });
});

test("only the keys that an element does not use reach the page", async ({ page, server }) => {
  await page.goto(
    server.page(`${SCRIPTS}<knights-puzzle moves="a5c4"><input slot="more"></knights-puzzle>
      <knights-search step="4"></knights-search><script>
      var seen = [];
      for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, ({ key }) => seen.push(key));
    </script>`),
  );
  const lab = page.locator("knights-search");
  for (const [control, used, unused] of [
    [page.locator("[data-square=a1]"), ["ArrowRight", "Home", " ", "Enter"], ["PageDown", "n", "Escape"]],
    [page.locator(".moves [aria-current]"), ["ArrowLeft"], ["PageUp"]],
    [page.locator("[data-square=a1]"), ["Control+z"], ["Control"]],
    [page.getByRole("switch").first(), [" ", "ArrowRight"], ["ArrowDown"]],
    [button(lab, "Step"), ["ArrowRight", " "], ["ArrowDown", "b"]],
    [lab.locator(".panned"), ["ArrowDown"], ["PageDown", "b"]],
    [lab.getByLabel("Limit"), ["9", "ArrowLeft", "Backspace"], ["PageDown", "Escape", "F2"]],
    [page.locator("[slot=more]"), [], ["a", "ArrowLeft"]],
  ]) {
    for (const key of [...used, ...unused]) await control.press(key);
    expect(await page.evaluate("[...new Set(seen.splice(0))]"), String(control)).toEqual(unused);
  }
});

test("the manual's reveal.js deck and its elements share the keyboard", slow, async ({ page, server }) => {
  await page.route("**/reveal/**", (route) =>
    route.fulfill({
      path: route
        .request()
        .url()
        .replace(/.*\/reveal\//, "node_modules/reveal.js/dist/"),
    }),
  );
  await page.goto(server.page(recipeWith("Reveal.initialize")));
  const slide = () => page.evaluate("Reveal.getIndices().h");
  const [puzzle, lab] = [page.locator("knights-puzzle"), page.locator("knights-search")];
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await expect(puzzle.locator("[part=frame]")).toHaveAttribute("data-theme", "dark");
  await expect(puzzle).toBeInViewport({ ratio: 1 });

  await puzzle.locator("[data-square=e5]").press("Space");
  await expect(puzzle.locator("[data-square=e5]")).toHaveAccessibleName(/empty/);
  const { moves } = solve(SEVEN);
  await button(puzzle, "Hint").click();
  await page.keyboard.press("ArrowRight");
  await expect(puzzle.locator("[data-square]:focus")).toHaveCount(1);
  await button(puzzle, "Solve").click();
  await button(puzzle, "Next").click();
  await page.keyboard.press("ArrowRight");
  await expectPosition(puzzle, moves[2].board);
  await expect(puzzle).toBeInViewport({ ratio: 1 });
  await puzzle.locator("[part~=status]").click();
  await page.keyboard.press("ArrowLeft");
  await expectPosition(puzzle, moves[1].board);
  expect(await slide()).toBe(0);
  await page.keyboard.press("PageDown");
  expect(await slide()).toBe(1);

  await button(lab, "Step").click();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => lab.evaluate(({ settings }) => settings.step)).toBe("2");
  await expect(lab).toBeInViewport({ ratio: 1 });
  await lab.getByRole("combobox", { name: "Heuristic" }).selectOption({ label: labStrings.en.own });
  const formula = lab.getByRole("textbox");
  await formula.clear();
  await formula.pressSequentially("max(jumps, gap)");
  await expect(formula).toHaveValue("max(jumps, gap)");
  expect(await slide()).toBe(1);
  await page.keyboard.press("PageDown");
  expect(await slide()).toBe(2);
});

test("both inline scripts run after WordPress's paragraph filter", slow, async ({ page, server }) => {
  const inline = (tag, attributes) => inlineSnippet(readFileSync(`dist/${tag}.js`, "utf8"), tag, attributes, FALLBACK);
  const puzzle = inline("knights-puzzle", { board: SEVEN, mode: "solution" });
  const lab = inline("knights-search", { mode: "figure", step: "4" });
  await page.goto(server.page(autop(`Before\n\n${puzzle}\n\nBetween\n\n${lab}\n\nAfter`)));
  await expect(page.locator("knights-puzzle")).toContainText("7 moves");
  await page.locator("knights-search").scrollIntoViewIfNeeded();
  await expect(page.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible();
});
