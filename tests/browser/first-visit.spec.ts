// What a visitor has before each of the site's scripts arrives. `npm run bench -- first-visit` measures the time.
import { gzipSync } from "node:zlib";
import { SEVEN } from "../boards.js";
import { expect, test } from "./fixtures.js";

const WORDS = { 0: "White", 1: "Black", "*": "Empty" };
/** Only the full core reads a board written in words. */
const inWords = (board) => board.replace(/[01*]/g, (cell) => `${WORDS[cell]} `).replaceAll(" /", "\n");

/** Holds back the script whose name starts with `name`, until the returned function is called. */
async function holdBack(page, name) {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/assets/${name}*`, (route) => released.then(() => route.continue()));
  return release;
}

for (const [width, height, locale] of [
  [320, 568, "en-US"],
  [390, 750, "zh-CN"],
  [750, 340, "en-US"],
  [820, 1100, "en-US"],
  [1366, 650, "zh-CN"],
  [1100, 900, "en-US"],
  [1920, 1000, "en-US"],
]) {
  test.describe(`${width}×${height}, ${locale}`, () => {
    test.use({ viewport: { width, height }, locale, colorScheme: locale === "zh-CN" ? "dark" : "light" });

    test("the page alone shows the name and the grid, exactly where the site then does", async ({ page, server }) => {
      const release = await holdBack(page, "site");
      await page.goto(server.site, { waitUntil: "domcontentloaded" });
      const boxes = async () => {
        const { x, y } = await page.locator("h1").boundingBox();
        return [x, y, ...Object.values(await page.locator(".board > .field").boundingBox())];
      };
      const look = async () => ({
        name: await page.locator("h1").innerText(),
        background: await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor),
      });
      const [before, boxesBefore] = [await look(), await boxes()];
      release();
      await expect(page.locator("[data-square=e5]")).toBeVisible();
      await page.waitForFunction(() => customElements.get("judge-view"));
      expect(await look()).toEqual(before);
      expect(await boxes()).toEqual(boxesBefore.map((pixels) => expect.closeTo(pixels, 0)));
    });
  });
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page, server }) => {
    await page.goto(server.site);
    await expect(page.locator("noscript > p")).toBeInViewport();
    await expect(page.locator(".board > .field")).toBeVisible();
  });
});

test("a move needs at most 150 KB and no other view's code, and the rest waits for its script", async ({
  page,
  server,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response.body()));
  const release = await holdBack(page, "deferred");
  await page.goto(server.site, { waitUntil: "domcontentloaded" });
  await page.locator("[data-square=e5]").click();
  await expect(page).toHaveURL(/moves=e5/);
  const bodies = await Promise.all(responses);
  page.removeAllListeners("response");
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(150_000);
  const unwanted = { lab: "Skip to end", judge: "Unsolvable", pictures: "NETSCAPE2.0", dialog: "<iframe" };
  for (const [part, text] of Object.entries(unwanted)) expect(bodies.join().includes(text), part).toBe(false);

  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.getByRole("link", { name: "Judge", exact: true }).click();
  release();
  await expect(page.locator("judge-view textarea").first()).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.locator("knights-puzzle")).toContainText("6 moves");
});

test("a link or a paste that needs the full core waits for it, and shows no error", async ({ page, server }) => {
  const board = "01011/110*1/01110/01010/00100";
  const release = await holdBack(page, "deferred");
  await page.goto(server.site, { waitUntil: "domcontentloaded" });
  await expect(page.locator("knights-puzzle")).toHaveJSProperty("position", SEVEN);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, inWords(board));
  release();
  await expect(page.locator("knights-puzzle")).toHaveJSProperty("position", board);

  await page.goto(`${server.site}index.html#board=${encodeURIComponent(inWords(board))}`);
  await expect(page.locator("knights-puzzle")).toHaveJSProperty("position", board);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("if the network fails after the first script, the game goes on, and the page says so and recovers", async ({
  page,
  context,
  server,
}) => {
  const release = await holdBack(page, "deferred");
  await page.goto(server.site, { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-square=e5]")).toBeVisible();
  await context.setOffline(true);
  release();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.locator("[data-square=e5]").click();
  await context.setOffline(false);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(page.locator("knights-puzzle")).toContainText("6 moves");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
