// The figures for the contest write-ups' claims and for the real solver.
import { generate } from "../../dist/index.js";
import { EIGHTEEN, SEVEN, SWAP } from "../boards.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, fields, finish, linked, open, set, stepOf } from "./search-helpers.js";

const written = (count) => count.toLocaleString("en");
const figure = (scope) => scope.locator("[data-figure]");

test("a hash's chains are drawn as they grow, and the slow one can be stopped", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&algorithm=bfs&step=end`);
  for (const hash of ["bkdr", "sum"]) {
    await page.getByLabel("Hash", { exact: true }).selectOption(hash);
    await button(page, "Skip to end").click();
    const { table } = finish(SEVEN, { algorithm: "bfs", hash });
    await expect(counter(page, "comparisons")).toHaveText(written(table.comparisons));
    await expect(figure(page)).toContainText(`Longest chain: ${written(table.longestChain)}`);
    await expect(page.locator(".chain")).toHaveCount(table.chains.length);
    await expect.poll(() => fields(page).hash).toBe(hash);
  }
  await button(page, "Restart").click();
  for (let i = 0; i < 4; i++) await button(page, "Step").click();
  await expect(figure(page)).toContainText("1 chain of 3");
  await expect(page.locator(".detail")).toContainText("2 comparisons");
  await expectAccessible(page);

  await page.goto(`${server.site}#view=search&board=${linked(SWAP)}&algorithm=bfs&hash=sum&step=end`);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(5000);
  await button(page, "Stop").click();
  await expect(button(page, "Play")).toBeVisible();
});

test("the bounds are drawn in the order tried, and the lookups give the search's h", async ({ page, server }) => {
  const lab = await open({ page, server }, '<knights-search deepening="binary" step="end"></knights-search>');
  await button(lab, "Bounds").click();
  const { perBound } = finish(SEVEN, { algorithm: "ida", deepening: "binary" });
  const rounds = perBound.map(({ bound, expanded, found }) =>
    found ? `${bound} ★: ${expanded}, found a solution` : `${bound}: ${expanded}, no solution`,
  );
  await expect(figure(lab)).toHaveAttribute("aria-label", new RegExp(`: ${rounds.join("; ")}$`));

  await set(lab, { board: EIGHTEEN, deepening: "linear", heuristic: "patterns", show: "patterns", step: "1" });
  const [{ bound }] = finish(EIGHTEEN, { algorithm: "ida", heuristic: "patterns" }).perBound;
  await expect(lab.locator(".detail")).toHaveText(`h = ${bound}`);
  await expect(figure(lab)).toContainText(`h = ${bound}`);
  await expect(lab.locator(".grouped")).toHaveCount(100);
});

test("Compare over a set gives totals and spread, with the real solver as a row", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&compare=ida,solver,ida.ordered`);
  await page.getByLabel("A set of boards").check();
  for (const [name, value] of Object.entries({ Count: "5", Distance: "9", Seed: "<b>" })) {
    await page.getByLabel(name, { exact: true }).fill(value);
    await page.keyboard.press("Enter");
  }
  await expect.poll(() => fields(page)).toMatchObject({ count: "5", distance: "9", seed: "<b>" });
  await page.reload();

  const boards = [1, 2, 3, 4, 5].map((number) => generate({ distance: 9, seed: `<b>:${number}` }));
  const [plain, sorted] = [false, true].map((ordered) =>
    boards.map((board) => finish(board, { algorithm: "ida", ordered })),
  );
  const total = (states, cost) => written(states.reduce((sum, state) => sum + state[cost], 0));
  const [least, , median, , most] = sorted.map(({ expanded }) => expanded).sort((a, b) => a - b);
  await expect(page.getByRole("cell", { name: "5 of 5 right" })).toHaveCount(3);
  const cells = page.getByRole("row", { name: "IDA* (sorted)" }).getByRole("cell");
  await expect(cells.nth(1)).toHaveText(`${total(sorted, "expanded")} ${least} / ${median} / ${most}`);
  await expect(cells.nth(3)).toContainText(total(sorted, "sortComparisons"));
  const fewer = sorted.filter(({ expanded }, index) => expanded < plain[index].expanded).length;
  await expect(caption(page)).toContainText(`It expands fewer on ${fewer} of 5 boards.`);
  expect(await figure(page).getAttribute("aria-label")).toContain(
    `seed <b>; IDA*: Boards expanded ${total(plain, "expanded")}`,
  );
  await expectAccessible(page);

  await page.goto(`${server.site}#view=search&board=${linked(EIGHTEEN)}&compare=solver`);
  await expect(page.getByRole("row", { name: "The real solver" })).toContainText("18 moves");
  await button(page, "Table savings").click();
  await expect(figure(page)).toHaveAttribute("aria-label", /No table: Boards expanded [1-9].*Boards expanded 0,/);
});
