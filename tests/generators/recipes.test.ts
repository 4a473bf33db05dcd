// Runs the recipes in docs/generators.md with the real tools, starting from a copy of project/.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { expect as baseExpect, chromium } from "@playwright/test";
import { solve } from "../../dist/index.js";
import { inlineSnippet } from "../../www/export/snippets.js";
import { SEVEN } from "../boards.js";
import { CHROMIUM } from "../chromium.js";
import { RECIPES, snippetsIn, textOf } from "../manual.js";
import { unixOnly } from "../platform.js";
import { scratchFolder, shell } from "../programs.js";
import { startServer } from "../server.js";
import { FALLBACK } from "../snippets.js";

const expect = baseExpect.configure({ timeout: 30_000 });
const project = scratchFolder();
const sections = textOf(RECIPES).split(/^## /m);
const TOOLS = { hexo: "Hexo", vitepress: "VitePress", marp: "Marp", react: "React with TypeScript" };

function write(file, text) {
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), text);
}

/** Writes the files and runs the commands in the section with this heading. */
function runRecipe(heading) {
  const steps = snippetsIn(sections.find((section) => section.startsWith(`${heading}\n`)));
  assert.ok(steps.length > 0);
  for (const { file, language, code } of steps) {
    if (language === "sh") shell(project, code);
    else write(file, code);
  }
}

const puzzleOf = (page) => page.locator("knights-puzzle").first();

async function expectBothToWork(page) {
  for (const { from } of solve(SEVEN).moves) await puzzleOf(page).locator(`[data-square=${from}]`).click();
  await expect(puzzleOf(page)).toContainText("That is the fewest possible.");
  const lab = page.locator("knights-search").first();
  await lab.scrollIntoViewIfNeeded();
  await expect(lab.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible();
  for (const element of [puzzleOf(page), lab]) await expect(element.locator("[part~=frame]")).toHaveCount(1);
}

async function expectBothToFollowTheSwitch(page) {
  await expect(page.locator("[part~=frame][data-theme=light]")).toHaveCount(2);
  await page.getByRole("switch").first().click();
  await expect(page.locator("[part~=frame][data-theme=dark]")).toHaveCount(2);
}

test("every snippet belongs to a tested recipe, and its tags follow the page's theme", () => {
  const headings = sections.filter((section) => snippetsIn(section).length > 0).map((text) => text.split("\n")[0]);
  assert.deepEqual(headings, Object.values(TOOLS));
  for (const tag of textOf(RECIPES).match(/<knights-.*?(\/>|<\/)/gs)) assert.match(tag, /theme="page"/);
});

describe("in a project that has installed the package", unixOnly, () => {
  let browser = null;
  before(async () => {
    cpSync("tests/generators/project", project, { recursive: true });
    shell(".", `npm pack --ignore-scripts --pack-destination "${project}"`);
    shell(project, "npm ci --ignore-scripts --prefer-offline; npm install --ignore-scripts --prefer-offline ./*.tgz");
    browser = await chromium.launch(CHROMIUM);
  });
  after(() => browser?.close());

  /** Serves a folder of the project and opens `path`. Fails if the page logs an error or requests another origin. */
  async function visit(folder, path, use) {
    const server = await startServer(join(project, folder));
    const page = await browser.newPage({ locale: "en-US", viewport: { width: 1400, height: 900 }, hasTouch: true });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.location().url.endsWith("favicon.ico")) errors.push(message.text());
    });
    page.on("request", (request) => new URL(request.url()).origin === server.origin || errors.push(request.url()));
    try {
      await page.goto(server.origin + path);
      await use(page);
      assert.deepEqual(errors, []);
    } finally {
      await page.close();
      server.close();
    }
  }

  describe(TOOLS.hexo, () => {
    const scripts = { "knights-puzzle": {}, "knights-search": { mode: "figure", step: "5" } };
    const scriptOf = (tag) => readFileSync(`dist/${tag}.js`, "utf8").trim();
    before(() => {
      const snippets = Object.entries(scripts).map(([tag, attributes]) =>
        inlineSnippet(scriptOf(tag), tag, attributes, FALLBACK),
      );
      write("source/_posts/inline.md", `---\ntitle: Inline\n---\n\n${snippets.join("\n\n")}\n\n*After*\n`);
      runRecipe(TOOLS.hexo);
    });

    test("the post works, and follows the theme's switch", () =>
      visit("public", "/knights/", async (page) => {
        await expectBothToWork(page);
        await expectBothToFollowTheSwitch(page);
      }));

    test("the inline scripts are unchanged by the build", () =>
      visit("public", "/inline/", async (page) => {
        const found = await page.locator("article script").allTextContents();
        assert.ok(found.join() === Object.keys(scripts).map(scriptOf).join());
        await expect(page.locator("article em")).toHaveText("After");
        await expectBothToWork(page);
      }));
  });

  describe(TOOLS.vitepress, () => {
    before(() => runRecipe(TOOLS.vitepress));

    test("the page works, and follows the theme's switch", () =>
      visit("docs/.vitepress/dist", "/knights.html", async (page) => {
        await expectBothToWork(page);
        await expectBothToFollowTheSwitch(page);
      }));

    test("it works when the router opens it, and again after Back", () =>
      visit("docs/.vitepress/dist", "/", async (page) => {
        assert.equal(await page.evaluate(() => Boolean(customElements.get("knights-puzzle"))), false);
        for (let round = 0; round < 2; round++) {
          await page.getByRole("link", { name: "Knights", exact: true }).click();
          await expectBothToWork(page);
          await page.goBack();
        }
      }));
  });

  describe(TOOLS.marp, () => {
    before(() => runRecipe(TOOLS.marp));

    test("dragging a knight or pressing its keys leaves the slide, and a swipe beside the board turns it", () =>
      visit("slides", "/knights.html", async (page) => {
        const session = await page.context().newCDPSession(page);
        const centreOf = async (name) => {
          const { x, y, width, height } = await puzzleOf(page).locator(`[data-square=${name}]`).boundingBox();
          return { x: x + width / 2, y: y + height / 2 };
        };
        const swipe = async (from, to) => {
          await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
          for (const share of [0.25, 0.5, 0.75, 1]) {
            const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
            await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
          }
          await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        };
        const slide = page.locator(".bespoke-marp-active section").first();

        await expect(puzzleOf(page)).toBeInViewport({ ratio: 1 });
        await swipe(await centreOf("e5"), await centreOf("c4"));
        await expect(puzzleOf(page)).toHaveJSProperty("position", solve(SEVEN).moves[0].board);
        await expect(slide).toHaveId("1");
        await puzzleOf(page).getByRole("button", { name: "Hint" }).click();
        await page.keyboard.press("ArrowRight");
        await expect(slide).toHaveId("1");

        await swipe({ x: 1000, y: 80 }, { x: 600, y: 80 });
        await expect(slide).toHaveId("2");
        await expect(page.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible();
      }));
  });

  describe(TOOLS.react, () => {
    before(() => runRecipe(TOOLS.react));

    test("the app receives the knights-solved event", () =>
      visit("dist", "/", async (page) => {
        await expectBothToWork(page);
        await expect(page.locator("main > p")).toHaveText("You took 7; the best is 7.");
      }));

    test("numbers, booleans and refs work as the types say", () =>
      visit("dist", "/?typed", async (page) => {
        await expect(puzzleOf(page)).toHaveJSProperty("position", solve(SEVEN).moves[0].board);
        await puzzleOf(page).locator("[data-square=d3]").click();
        await expect(page.locator("main > output")).toHaveText("d3");
        await page.locator("knights-search").scrollIntoViewIfNeeded();
        await expect(page.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible();
        await expect(page.locator(".error")).toHaveCount(0);
      }));

    test("the types check with this project's own TypeScript too", () =>
      assert.equal(shell(project, `"${resolve("node_modules/.bin/tsc")}" --noEmit`), ""));
  });

  test("elements rendered by @lit-labs/ssr work in the browser", async () => {
    const rendered = shell(project, "node ssr.mjs");
    assert.equal(rendered.match(/shadowrootmode="open"/g).length, rendered.match(/<knights-/g).length);
    const scripts = '<script src="knights-puzzle.js"></script><script src="knights-search.js"></script>';
    write("node_modules/knights-puzzle/dist/rendered.html", `<!doctype html><html lang="en">${rendered}${scripts}`);
    await visit("node_modules/knights-puzzle/dist", "/rendered.html", expectBothToWork);
  });
});
