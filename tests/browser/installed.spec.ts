// The site as a web app: stored at the first visit, and replaced after a deployment.
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { EIGHTEEN } from "../boards.js";
import { scratchFolder, shell } from "../programs.js";
import { startServer } from "../server.js";
import { test as base, expect, slow } from "./fixtures.js";

/** `host` is a server for one test, which caches as GitHub Pages does. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startServer("dist", { "cache-control": "max-age=600" });
    await use(host);
    host.close();
  },
});
test.use({ serviceWorkers: "allow" });

const puzzleOf = (page) => page.locator("play-view knights-puzzle").first();
const untilStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function clearHttpCache(page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function expectJudgeToWork(page) {
  await page.getByRole("link", { name: "Judge", exact: true }).click();
  await page.locator("judge-view textarea").first().fill(EIGHTEEN);
  await expect(page.locator("judge-view")).toContainText(/\b18\b/);
}

test("after one visit, every view and the manual work with no server", async ({ page, context, host }) => {
  await page.goto(host.site);
  await untilStored(page);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  host.close();
  await clearHttpCache(page);
  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));

  await page.goto(`${host.site}?utm_source=mail`);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(puzzleOf(page)).toContainText("7 moves");
  expect(await page.evaluate(async () => (await fetch("knights-puzzle.js")).text())).toContain("KnightsPuzzle");
  await expectJudgeToWork(page);
  await page.getByRole("link", { name: "Manual" }).click();
  await expect(page).toHaveURL(/manual\/judge-view\.html$/);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(/judge/i);

  await page.goto(`${host.site}#view=search&algorithm=astar&step=5`);
  await expect(page.locator("knights-search [data-figure=tree] .empty-square").nth(1)).toBeVisible();
  await page.goto(`${host.site}index.html#view=embed&mode=solution`);
  await expect(page.locator("knights-puzzle")).toContainText("7 moves");
  await page.goto(`${host.site}example.html`);
  await expect(page.locator("knights-puzzle .empty-square").first()).toBeAttached();
  expect(failed).toEqual([]);
});

test("an iframe registers no service worker", async ({ page, host }) => {
  const frames = ["mode=solution", "element=search&mode=figure&step=5"].map(
    (fields) => `<iframe width="600" height="600" src="${host.site}#view=embed&${fields}"></iframe>`,
  );
  await page.goto(host.page(frames.join("")));
  const [board, lab] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(board.locator("knights-puzzle")).toContainText("7 moves");
  await expect(lab.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test.describe("after a deployment", slow, () => {
  test.describe.configure({ mode: "default" });
  let next = "";

  /** A real second build, in which each script marks the page when it runs. */
  test.beforeAll(() => {
    const copy = scratchFolder();
    const files = shell(".", "git ls-files --cached --others --exclude-standard").trim().split("\n");
    for (const file of [...files.filter((file) => existsSync(file)), "www/generated"]) {
      cpSync(file, join(copy, file), { recursive: true });
    }
    symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
    const mark = (file) => `echo 'document.body.classList.add("new-${file}");' >> www/page/${file}.ts`;
    shell(copy, `${mark("main")}; ${mark("deferred")}; node scripts/run.mjs build`);
    next = join(copy, "dist");
  });

  /** Waits until both scripts have run, and checks that they are of this one version. */
  async function expectVersion(page, version) {
    await expect(puzzleOf(page)).toContainText("Fewest");
    await page.waitForFunction(() => customElements.get("judge-view"));
    const marks = await page.evaluate(() => [...document.body.classList].filter((name) => name.startsWith("new-")));
    expect(marks).toEqual(version === "new" ? ["new-main", "new-deferred"] : []);
  }

  async function move(page) {
    await puzzleOf(page).locator("[data-square=e5]").click();
    await expect(page).toHaveURL(/moves=e5/);
  }
  const expectMoveKept = (page) => expect(puzzleOf(page)).toHaveJSProperty("position", "1011*/01011/10111/01001/00000");

  test("the next visit but one is new, with its game, and an open tab keeps working", async ({
    page,
    context,
    host,
  }) => {
    await page.goto(host.site);
    await untilStored(page);
    await move(page);
    await page.evaluate(() => {
      window.updated = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    });
    host.deploy(next);

    const visitor = await context.newPage();
    await visitor.goto(host.site);
    await expectVersion(visitor, "old");
    await page.evaluate(() => window.updated.then(() => {}));
    await untilStored(page);
    host.close();
    await clearHttpCache(page);
    await visitor.reload();
    await expectVersion(visitor, "new");
    await expectMoveKept(visitor);

    await expectVersion(page, "old");
    await expectJudgeToWork(page);
  });

  test.describe("with no service worker", () => {
    test.use({ serviceWorkers: "block" });

    test("a cached page works, whether or not its scripts are cached", async ({ page, context, host }) => {
      await page.goto(host.page(""));
      // The browser gets the page alone, as if it had evicted the scripts.
      await page.evaluate(async (site) => void (await (await fetch(site)).text()), host.site);
      host.deploy(next);
      await page.goto(host.site);
      await expectVersion(page, "new");
      await move(page);

      host.deploy("dist");
      const visitor = await context.newPage();
      await visitor.goto(host.site);
      await expectVersion(visitor, "new");
      await expectMoveKept(visitor);
    });

    test("a cached first script whose second is gone reloads the page, and keeps the game", async ({ page, host }) => {
      await page.goto(host.page(""));
      await page.evaluate(async (site) => {
        const [, script] = (await (await fetch(site)).text()).match(/data-site="(.*?)"/);
        await (await fetch(site + script)).text();
      }, host.site);
      host.deploy(next);
      await page.goto(`${host.site}#moves=e5`, { waitUntil: "commit" });
      await expect(page.locator("body")).toHaveClass(/new-deferred/);
      await expectVersion(page, "new");
      await expectMoveKept(page);
    });
  });
});
