import { execFileSync } from "node:child_process";
import { boards, search } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN, SWAP } from "../boards.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, fields, linked, overflow, settingsOf, stepOf, TWO, tabTo } from "./search-helpers.js";

test("the link contains the settings, the step and the boards", async ({ page, server }) => {
  await page.goto(`${server.site}#board=${linked(SEVEN)}&moves=e5&at=0&view=search`);
  await page.getByLabel("Algorithm").selectOption("bfs");
  await page.getByLabel("Remember seen boards").uncheck();
  await page.getByLabel("Limit", { exact: true }).fill("9");
  await page.keyboard.press("Enter");
  await button(page, "Next depth").click();
  const settings = { view: "search", algorithm: "bfs", dedupe: "false", limit: "9" };
  await expect.poll(() => fields(page)).toEqual({ ...settings, board: linked(SEVEN), step: "9" });
  await page.reload();
  await expect(caption(page)).toHaveText("There is no solution within 1 move.");

  await button(page, "Board").click();
  await expect(page.locator(".primary:visible")).toHaveText(["Use these boards"]);
  await page.getByRole("textbox", { name: "Board" }).fill(GOAL);
  await page.getByRole("textbox", { name: "Goal" }).fill(TWO.replace("0", "1"));
  await button(page, "Use these boards").click();
  await expect(page.getByRole("alert")).toContainText(/^Goal: .*13 black/);
  await expect(page.getByRole("textbox", { name: "Board" })).toHaveValue(GOAL);
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Goal" }).fill(TWO);
  await button(page, "Use these boards").click();
  await expect.poll(() => fields(page)).toEqual({ ...settings, board: linked(GOAL), goal: linked(TWO) });
  await button(page, "Skip to end").click();
  await expect(caption(page)).toHaveText("Solved in 2 moves: b1 d2.");

  await button(page, "Board").click();
  await button(page, "Play this board").click();
  await expect(page.locator("knights-puzzle")).toHaveJSProperty("position", GOAL);
  expect(fields(page).goal).toBe(linked(TWO));
});

test("the comparison is chosen with checkboxes and kept in the link", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&algorithm=ida`);
  await button(page, "Compare").click();
  await page.getByRole("checkbox", { name: "Iterative deepening" }).uncheck();
  await expect(page.getByRole("checkbox", { name: "IDA* (sorted)" })).toBeHidden();
  await button(page, "More").click();
  await page.getByRole("checkbox", { name: "IDA* (sorted)" }).check();
  await expect(page.getByRole("cell", { name: "7 moves" })).toHaveCount(6);
  expect(fields(page).compare).toBe("bfs,bidirectional,astar,ida,ida.ordered,solver");
});

test("a damaged link gets a message and a lab that works", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&lesson=<b>x&algorithm=guess`);
  await expect(page.getByRole("alert")).toHaveText([/lesson "<b>x" that does not exist/, /"algorithm" must be one of/]);
  await button(page, "Use the default").click();
  await button(page, "Step").click();
  await expect(caption(page)).toHaveText("Search from the start with the bound at 5.");
});

test("the step survives switching to Compare, and a link copied while seeking has the target step", async ({
  page,
  server,
  context,
}) => {
  await page.goto(`${server.site}#view=search&step=12`);
  await button(page, "Compare").click();
  await button(page, "Watch").click();
  await expect(counter(page, "step")).toHaveText("12");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${server.site}#view=search&board=${linked(SWAP)}&step=9000000000`);
  await expect(caption(page)).toContainText("full speed");
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("step=9000000000");
});

test("a link opens on the same figure on a laptop and a phone", async ({ page, server }) => {
  const drawn = [];
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 700 },
  ]) {
    await page.setViewportSize(viewport);
    await page.goto("about:blank");
    await page.goto(`${server.site}#board=${linked(SEVEN)}&algorithm=astar&step=171&view=search`);
    await expect(counter(page, "step")).toHaveText("171");
    await expect(page.locator("[part=tree]")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("[data-figure=tree] .current")).toBeInViewport();
    await expect(page.locator(".pinned .strong")).toBeInViewport({ ratio: 1 });
    expect((await overflow(page)).sideways).toBe(false);
    drawn.push([await page.locator("[data-status]").count(), await page.locator(".small-board").count()]);
  }
  expect(drawn[0][0]).toBeGreaterThan(100);
  expect(drawn[1]).toEqual(drawn[0]);
});

test("a bidirectional search lists the queue of the end that goes next", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&lesson=memory&page=4`);
  await expect(counter(page, "step")).toHaveText("9");
  for (let i = 0; i < 2; i++) await button(page, "Step").click();
  await expect(counter(page, "step")).toHaveText("11");
  const { board } = search((await settingsOf(page)).board, { algorithm: "bidirectional" })
    .step(30)
    .slice(11)
    .find(({ kind }) => kind === "expand");
  await expect(page.locator(".frontier li svg").first()).toHaveAttribute("aria-label", board);
});

test("the keyboard alone steps through a search", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&board=${linked(TWO)}`);
  await tabTo(page, button(page, "Step"));
  for (const key of ["Enter", "Space", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByRole("status").filter({ hasText: "c4 → d2 Cut off" })).toBeVisible();
});

for (const [lang, colorScheme, sentence] of [
  ["en", "light", "Cut off"],
  ["zh", "dark", "剪枝"],
]) {
  test(`is accessible and fits a laptop and a phone (${lang}, ${colorScheme})`, slow, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    for (const state of ["step=3", "lesson=estimate&page=2"]) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.goto(`${server.site}#view=search&lang=${lang}&${state}`);
      await expect(caption(page)).toContainText(sentence);
      expect(await overflow(page)).toEqual({ sideways: false, below: false });
      await expectAccessible(page);
      await page.setViewportSize({ width: 320, height: 640 });
      expect((await overflow(page)).sideways).toBe(false);
    }
    await page.goto(`${server.site}#view=search&lang=${lang}&compare=bfs,ida`);
    await expect(page.locator("[data-figure=chart] .bar")).toHaveCount(6);
    expect((await overflow(page)).sideways).toBe(false);
    await expectAccessible(page);
  });
}

test("allow-undo is in More, the link, the pseudocode and Compare", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&board=${linked(EIGHTEEN)}&heuristic=differing-minus-one&limit=15`);
  await button(page, "More").click();
  await page.getByLabel("Allow undoing the last move").check();
  await expect.poll(() => fields(page)["allow-undo"]).toBe("true");
  await page.reload();
  await expect(page.locator(".code")).toContainText("for each move, undo too:");
  await button(page, "Skip to end").click();
  await expect(counter(page, "expanded")).toHaveText("7,694");
  await page.locator("knights-search").evaluate((lab) => Object.assign(lab, { allowUndo: false, step: "end" }));
  await expect(counter(page, "expanded")).toHaveText("2,914");

  await page.goto(`${server.site}#view=search&compare=ida`);
  await button(page, "More").click();
  await page.getByRole("checkbox", { name: "IDA* (undo allowed)" }).check();
  const reference = search(SEVEN, { algorithm: "ida", allowUndo: true });
  reference.run(1e6);
  const cells = page.getByRole("row", { name: "IDA* (undo allowed)" }).getByRole("cell");
  await expect(cells.nth(1)).toHaveText(String(reference.state.expanded));
  expect(fields(page).compare).toBe("ida,ida.allow-undo");
});

for (const [lang, words] of [
  ["en", { trace: "Trace", copy: "Copy the trace", cut: "only the first 1,000 events" }],
  ["zh", { trace: "过程表", copy: "复制过程表", cut: "只有前 1000 个事件" }],
]) {
  test(`the trace has the command's rows, to copy or print (${lang})`, async ({ page, server, context }) => {
    const command = ["dist/cli.js", "search", "--algorithm", "astar", "--trace"];
    const printed = execFileSync(process.execPath, command, { input: TWO, encoding: "utf8" });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${server.site}#view=search&lang=${lang}&board=${linked(TWO)}&algorithm=astar&step=3`);
    await button(page, words.trace).click();
    await expect(page.locator(".trace tbody tr > *")).toHaveText(printed.trim().split(/\s/).slice(6));
    await expect(page.locator(".trace")).not.toContainText(words.cut);
    await button(page, words.copy).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(printed);
    await expectAccessible(page);

    await page.goto(`${server.site}#view=search&lang=${lang}&lesson=memory`);
    await expect(page.locator(".trace tbody tr")).toHaveCount(1000);
    await expect(page.locator(".trace")).toContainText(words.cut);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(":is(a, button, select, input):visible")).toHaveCount(0);
    await expect(page.locator(".trace")).toBeVisible();
    expect(await page.locator(".rows").evaluate((rows) => rows.scrollHeight - rows.clientHeight)).toBe(0);
  });
}

test("the printed trace states its problem, and the longest 7-move A* search fits two pages", async ({
  page,
  server,
}) => {
  const events = (board) => search(board, { algorithm: "astar" }).step(1000).length;
  const lengths = [...boards({ limit: 7 })].map(({ board }) => ({ board, events: events(board) }));
  const longest = lengths.reduce((most, next) => (next.events > most.events ? next : most));
  await page.goto(`${server.site}#view=search&board=${linked(longest.board)}&algorithm=astar`);
  await button(page, "Trace").click();
  await expect(page.locator(".trace tbody tr")).toHaveCount(longest.events);
  for (const fact of [longest.board, "h = misplaced", /Limit\s*none/, /Tie-break\s*the lowest h, then the oldest/]) {
    await expect(page.locator(".problem")).toContainText(fact);
  }
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
  await page.goto(`${server.site}#view=search&algorithm=ida&limit=9`);
  await expect(page.locator(".problem")).toContainText(/Bound\s*5, 6, 7.*Limit\s*9/s);
});

test(
  "another view leaves the lab's lesson, board, results and running search alone",
  slow,
  async ({ page, server }) => {
    const visitPlay = async () => {
      await page.getByRole("link", { name: "Play", exact: true }).click();
      await expect(page.locator("knights-puzzle")).toHaveJSProperty("position", position);
      await page.getByRole("link", { name: "Search lab" }).click();
    };
    await page.goto(`${server.site}#board=${linked(SEVEN)}`);
    await page.locator("[data-square=e5]").first().click();
    const position = await page.locator("knights-puzzle").evaluate((puzzle) => puzzle.position);

    await page.goto(`${server.site}#view=search&lesson=overestimate&page=2`);
    await button(page, "Step").click();
    await expect(counter(page, "step")).toHaveText("5");
    const settings = await settingsOf(page);
    await visitPlay();
    await expect(page.locator(".page-number")).toHaveText("2 / 7");
    expect(await settingsOf(page)).toEqual(settings);

    await page.goto(`${server.site}#view=search&compare=ida`);
    await expect(button(page, "Run again")).toBeEnabled();
    const results = await page.locator(".results tbody").textContent();
    await visitPlay();
    expect(await page.locator(".results tbody").textContent()).toBe(results);

    await page.goto(`${server.site}#view=search&board=${linked(SWAP)}&algorithm=iddfs`);
    await button(page, "Skip to end").click();
    await expect.poll(() => stepOf(page)).toBeGreaterThan(500_000);
    const reached = await stepOf(page);
    await visitPlay();
    expect(await stepOf(page)).toBeGreaterThanOrEqual(reached);
    const resumed = await stepOf(page);
    await expect.poll(() => stepOf(page)).toBeGreaterThan(resumed);
    await button(page, "Stop").dblclick();
    await expect(button(page, "Play")).toBeVisible();
  },
);

test("a double-click on Stop keeps the results of a comparison and of a check", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&board=${linked(EIGHTEEN)}&compare=ida,iddfs&budget=120`);
  await expect(page.getByRole("row", { name: "IDA*" })).toContainText("18 moves");
  await button(page, "Stop").dblclick();
  await expect(page.locator("tbody tr")).toContainText(["18 moves", "Stopped"]);

  await page.goto(`${server.site}#view=search&check=true&heuristic=differing`);
  await expect(page.locator("[data-answer=no]")).toHaveCount(2);
  await button(page, "Stop").dblclick();
  await expect(caption(page)).toContainText("Stopped after");
  await expect(page.locator("[data-answer=no]")).toHaveCount(2);
});

test("a link that tries to give a board never shows another", async ({ page, server }) => {
  for (const [link, name] of [
    [`bord=${linked(TWO)}&algorithm=bfs`, "bord"],
    [`gaol=${linked(TWO)}&lesson=seen`, "gaol"],
    ["board=", "board"],
    ["board=111&lesson=admissible", "board"],
    ["goal=&lesson=seen", "goal"],
  ]) {
    await page.goto(`${server.site}#view=search&${link}`);
    await expect(page.getByRole("alert"), link).toContainText(new RegExp(name, "i"));
    await expect(page.locator("[data-figure]:visible")).toHaveCount(0);
  }
  await page.goto(`${server.site}#View=Search&Board=${linked(TWO)}&Algorithm=BFS&step=end&utm_source=x`);
  await expect(caption(page)).toContainText("Solved in 2 moves");
});
