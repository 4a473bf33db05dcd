// The solver in a page of one's own: the minimal front end, and the script's global.
import { copyFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SEVEN } from "../boards.js";
import { expect, expectAccessible, test } from "./fixtures.js";

test("the minimal front end solves, and its solution can be played to the goal", async ({ page, server }) => {
  await page.goto(`${server.site}minimal.html`);
  await expect(page.locator("#board button:enabled")).toHaveText(["a5", "e5", "a3", "e3", "b2", "d2"]);
  await page.getByRole("button", { name: "Solve" }).click();
  await expect(page.getByRole("status")).toContainText("7 moves");
  await expect(page.getByRole("listitem").first()).toHaveText("white e5 to c4");
  await expectAccessible(page);

  for (const [played, square] of ["e5", "d3", "b2", "c4", "a3", "b5", "c3"].entries()) {
    await expect(page.getByRole("listitem")).toHaveCount(7 - played);
    await page.getByRole("button", { name: square }).click();
  }
  await expect(page.getByRole("status")).toHaveText("Solved!");
});

test("knights-puzzle.js sets the global KnightsPuzzle, also from a file and when loaded twice", async ({
  page,
}, info) => {
  copyFileSync("dist/knights-puzzle.js", info.outputPath("knights-puzzle.js"));
  const script = '<script src="knights-puzzle.js"></script>';
  const use = `<script>
    const { GOAL, neighbors, solve } = KnightsPuzzle;
    document.title = [solve("${SEVEN}").distance, neighbors(GOAL).length].join();
  </script>`;
  writeFileSync(info.outputPath("post.html"), script + script + use);
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await expect(page).toHaveTitle("7,8");
});

test("the minimal front end says why it cannot start from a file", async ({ page, server }) => {
  await page.goto(pathToFileURL("dist/site/minimal.html").href);
  await expect(page.getByRole("alert")).toContainText("serve the folder");
  await page.goto(`${server.site}minimal.html`);
  await expect(page.locator("#board button")).toHaveCount(25);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
