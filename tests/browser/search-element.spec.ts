import { generate, search } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN, SWAP } from "../boards.js";
import { expect, expectAccessible, STRICT_CSP, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, expectWorkers, open, SCRIPT, set, stepOf, TWO } from "./search-helpers.js";

test("steps forwards and back, showing the real events", async ({ page, server }) => {
  const lab = await open({ page, server }, `<knights-search board="${TWO}"></knights-search>`);
  await expect(button(lab, "Back")).toBeDisabled();
  for (let i = 0; i < 3; i++) await button(lab, "Step").click();
  await expect(caption(lab)).toHaveText("c4 → d2 Cut off: 1 + 2 is more than 1.");
  await expect(lab.locator(".facts")).toHaveText(/Moves so far \(g\)\s*1\s*Estimate \(h\)\s*2\s*Bound\s*1/);
  await expect(lab.getByRole("img", { name: /being examined.*Misplaced knights: c3, d2/ })).toBeVisible();
  await expect(lab.locator(".code [aria-current]")).toHaveText("if g + h > bound: cut");
  await expect(lab.locator(".examined [data-arrow=c4d2]")).toBeVisible();
  await expect(lab.locator(".detail")).toHaveText("h: 1 → 2 c4: 0, d2: +1");
  await expect(lab.locator("[data-figure=tree] [data-status]")).toHaveCount(2);
  await expect(lab.getByRole("list", { name: "Stack" }).getByRole("listitem")).toHaveText(["1+2", "0+1"]);

  await button(lab, "Back").click();
  await expect(caption(lab)).toHaveText("Go deeper: 0 + 1 is not more than 1.");
  await button(lab, "Next bound").click();
  await expect(caption(lab)).toHaveText("The bound 1 found no solution.");
  expect(await lab.evaluate((element) => element.settings)).toEqual({ board: TWO, algorithm: "ida", step: "8" });
  await button(lab, "Skip to end").click();
  await expect(caption(lab)).toHaveText("Solved in 2 moves: b1 c3.");
  await button(lab, "Restart").click();
  await expect(counter(lab, "step")).toHaveText("0");
  expect(page.workers()).toEqual([]);
});

test("the front of the displayed queue is the board that is expanded next", slow, async ({ page, server }) => {
  const lab = await open({ page, server }, "<knights-search></knights-search>");
  for (const algorithm of ["bfs", "bidirectional", "astar", "greedy"]) {
    const events = search(SEVEN, { algorithm }).step(80);
    for (const [step, { kind, board }] of events.entries()) {
      if (kind !== "expand") continue;
      await set(lab, { algorithm, step });
      await expect(counter(lab, "step")).toHaveText(String(step));
      await expect(lab.locator(".frontier li svg").first()).toHaveAttribute("aria-label", board);
    }
  }
});

test("A* skips a board to which it has found a shorter path, and says so", async ({ page, server }) => {
  const heuristic = "3 * misplaced";
  const step = search(SEVEN, { algorithm: "astar", heuristic })
    .step(1000)
    .findIndex(({ kind }) => kind === "stale");
  const lab = await open(
    { page, server },
    `<knights-search board="${SEVEN}" algorithm="astar" heuristic="${heuristic}" step="${step}"></knights-search>`,
  );
  await expect(counter(lab, "step")).toHaveText(String(step));
  const [waiting, discarded] = [
    await lab.locator(".waiting:not(path)").textContent(),
    await lab.locator("[data-status=seen]").count(),
  ];
  await button(lab, "Step").click();
  await expect(caption(lab)).toContainText("Skipped: a shorter path");
  await expect(lab.locator(".code [aria-current]")).toHaveText("if a shorter path to it was found: skip it");
  await expect(lab.locator(".waiting:not(path)")).toHaveText(String(waiting - 1));
  await expect(lab.locator("[data-status=seen]")).toHaveCount(discarded + 1);
});

test("greedy and depth-first search show their limit, and do not guarantee a shortest solution", async ({
  page,
  server,
}) => {
  const lab = await open(
    { page, server },
    `<knights-search board="${TWO}" algorithm="greedy" step="2"></knights-search>`,
  );
  await expect(caption(lab)).toHaveText("Expand the board that looks nearest to the goal: h = 1.");
  await lab.getByLabel("Algorithm").selectOption("dfs");
  await expect(lab.locator(".facts")).toContainText(/Limit\s*15/);
  await button(lab, "Skip to end").click();
  await expect(caption(lab)).toContainText("This search does not guarantee a shortest solution.");
});

test("a long IDA* shows the work at each bound, and offers a better heuristic", slow, async ({ page, server }) => {
  const board = generate({ distance: 30, seed: 1 });
  const lab = await open({ page, server }, `<knights-search board="${board}" step="end"></knights-search>`);
  await button(lab, "Bounds").click();
  await expect(lab.locator("[data-figure]")).toHaveAttribute("aria-label", /no solution; \d+: [\d,]+, unfinished$/);
  await button(lab, "Try a better heuristic: pattern tables").click();
  await expect(caption(lab)).toContainText("Solved in 30 moves");
  await expect(button(lab, "Step")).toBeFocused();
});

test("only a finished depth is drawn as a solid bar", async ({ page, server }) => {
  const lab = await open(
    { page, server },
    `<knights-search board="${SWAP}" algorithm="bfs" limit="7" step="end"></knights-search>`,
  );
  await expect(lab.locator(".drawing > .bar")).toHaveCount(8);
  await expect(lab.locator(".bar.partial")).toHaveCount(0);
  await set(lab, { step: "3000" });
  await expect(lab.locator(".drawing > .bar").last()).toHaveClass(/partial/);
  await expect(lab.locator(".drawing > .bar.partial")).toHaveCount(1);
  await expect(lab.locator("[data-figure=tree]")).toHaveAttribute("aria-label", /: ≥ [\d,]+$/);
});

test("an invalid limit is refused, and changes nothing", async ({ page, server }) => {
  const lab = await open({ page, server }, '<knights-search limit="9" step="3"></knights-search>');
  await lab.getByLabel("Limit", { exact: true }).evaluate((field) => {
    window.refusals = 0;
    field.addEventListener("invalid", () => window.refusals++);
  });
  for (const text of ["81", "-1", "2.5"]) {
    await lab.getByLabel("Limit", { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
  await button(lab, "Step").click();
  await expect(counter(lab, "step")).toHaveText("4");
  await expect(lab.locator(".facts")).toContainText(/Limit\s*9/);
  expect(await page.evaluate(() => window.refusals)).toBe(3);
});

test("ranks only the searches that gave the best answer to the same problem", slow, async ({ page, server }) => {
  const lab = await open(
    { page, server },
    `<knights-search board="${EIGHTEEN}" compare="ida,ida.patterns,ida.binary"></knights-search>`,
  );
  await expect(lab.getByRole("row", { name: "IDA* (binary search, limit 15)" })).toContainText(
    "Gave up at its limit of 15",
  );
  await expect(caption(lab)).toContainText(/^IDA\* \(pattern tables\) compared with IDA\*: .* the boards stored/);
  await expect(lab.locator("[data-figure=chart] .bar:not(.partial)")).toHaveCount(6);

  await set(lab, { board: SEVEN, compare: "astar,dfs" });
  await expect(lab.getByRole("row", { name: "Depth-first" })).toContainText(/\d+ moves, not the shortest \(7\)/);
  await expect(caption(lab)).toHaveText("1 of 2 reached the best answer.");
});

test("plays at a chosen speed until the end", async ({ page, server }) => {
  await page.clock.install();
  const lab = await open({ page, server }, `<knights-search board="${TWO}"></knights-search>`);
  await lab.getByLabel("Speed").selectOption("1 step/s");
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(lab, "Play").click();
  await page.clock.runFor(3500);
  await expect(counter(lab, "step")).toHaveText("4");
  await lab.getByLabel("Speed").selectOption("Full speed");
  await expect(caption(lab)).toContainText("Solved");
  await expect(button(lab, "Play")).toBeVisible();
});

for (const [where, headers] of [
  ["in a worker", {}],
  ["under a strict policy with no worker", { "content-security-policy": STRICT_CSP }],
]) {
  test(`stops a hopeless search and rewinds it, ${where}`, slow, async ({ page, server }) => {
    const lab = await open(
      { page, server },
      `<knights-search board="${SWAP}" algorithm="iddfs"></knights-search>`,
      headers,
    );
    await button(lab, "Skip to end").click();
    await expect.poll(() => stepOf(lab)).toBeGreaterThan(500_000);
    await expect(lab.locator("[data-figure=tree]")).toHaveAttribute("aria-label", /Boards reached at each depth/);
    expect(await lab.locator("*").count()).toBeLessThan(1000);
    await lab.evaluate((element) =>
      element.addEventListener("knights-change", ({ detail }) => Object.assign(window, { detail })),
    );
    await button(lab, "Stop").click();
    await page.waitForFunction(() => window.detail);
    expect(page.workers()).toHaveLength(where === "in a worker" ? 1 : 0);

    const stopped = await stepOf(lab);
    expect(await page.evaluate(() => window.detail.step)).toBe(String(stopped));
    await button(lab, "Back").click();
    await expect.poll(() => stepOf(lab)).toBe(stopped - 1);
    await button(lab, "Back").evaluate((back) => {
      for (let i = 0; i < 10_000; i++) back.click();
    });
    await expect.poll(() => stepOf(lab)).toBe(stopped - 10_001);

    // Further back than the events that are kept.
    await set(lab, { step: "30000" });
    const reference = search(SWAP, { algorithm: "iddfs" });
    const { board } = reference.step(30_000).at(-1);
    await expect(counter(lab, "generated")).toHaveText(reference.state.generated.toLocaleString("en"));
    await expect(lab.getByRole("img", { name: `examined: ${board}` })).toBeVisible();
    await button(lab, "Restart").click();
    await expectWorkers(page, 0);
  });
}

test("a search that runs out of memory says so, and can be stepped back", slow, async ({ page, server }) => {
  const lab = await open(
    { page, server },
    `<knights-search board="${SWAP}" algorithm="bfs" dedupe="false" step="end"></knights-search>`,
  );
  await expect(caption(lab)).toContainText(/Out of memory: [\d,]+ boards are stored.*256 MiB/, { timeout: 100_000 });
  await button(lab, "Back").click();
  await expect(caption(lab)).toContainText("queue");
});

test("compares searches, and says which could not finish or went wrong", slow, async ({ page, server }) => {
  const lab = await open(
    { page, server },
    `<knights-search limit="7" compare="bfs,ida.differing,ida.patterns"></knights-search>`,
  );
  const cells = (name) => lab.getByRole("row", { name }).getByRole("cell");
  const reference = search(SEVEN, { algorithm: "bfs", limit: 7 });
  reference.run(1e6);
  const counts = [reference.state.expanded, reference.state.peakStored].map((count) => count.toLocaleString("en"));
  await expect(cells("Breadth-first")).toHaveText(["7 moves", ...counts, /\d [µm]?s$/]);
  await expect(cells("differing").first()).toHaveText("Wrong: none within 7 moves");
  await expect(caption(lab)).toContainText("IDA* (pattern tables) compared with Breadth-first: 1/");
  await expect(lab.locator("[data-figure=chart] .bar:not(.partial)")).toHaveCount(6);
  await expectAccessible(page);

  await set(lab, { board: SWAP, limit: "", budget: "1", compare: "iddfs" });
  await expect(cells("Iterative").first()).toHaveText("Not finished in 1 s");
  await lab.getByLabel("Time for each search").selectOption("120");
  await button(lab, "Stop").click();
  await expect(cells("Iterative").first()).toHaveText("Stopped");
  await expectWorkers(page, 0);
});

test("a figure has only the tree, the caption and the step buttons, and its arrow keys affect no other figure", async ({
  page,
  server,
}) => {
  const figure = `<knights-search mode="figure" board="${TWO}" algorithm="bfs" step="14"></knights-search>`;
  const first = await open(
    { page, server },
    `${figure}${SCRIPT}<script src="/knights-puzzle.js"></script>${figure}`,
    {},
  );
  const second = page.locator("knights-search").last();
  await expect(caption(first)).toHaveText("d2 → c4 Seen before: it is discarded.");
  await expect(first.getByRole("button")).toHaveText(["Restart", "Back", "Step", "Next depth"]);
  await expect(first.locator(".examined, .code, .settings, .frontier")).toHaveCount(0);
  await button(second, "Step").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(caption(second)).toContainText("b2 → c4");
  await expect(caption(first)).toContainText("Seen before");
  await expectAccessible(page);
  expect(page.workers()).toEqual([]);
});

test("a bad attribute shows its error in place, as text, and fires an event", async ({ page, server }) => {
  const lab = await open({ page, server }, "<knights-search></knights-search>");
  await page.evaluate(() => {
    window.codes = [];
    document.addEventListener("knights-error", ({ detail }) => window.codes.push(detail.code));
  });
  const bad = {
    algorithm: "<img>",
    check: "x",
    dedupe: "no",
    hash: "md5",
    show: "x",
    count: "101",
    distance: "40",
    limit: "-1",
    step: "1.5",
    compare: "ida.x",
    budget: "0",
    mode: "x",
    theme: "x",
  };
  for (const [name, value] of Object.entries(bad)) {
    await set(lab, { [name]: value });
    await expect(lab.getByRole("alert")).toContainText(`"${name}" must be`);
    await lab.evaluate((element, attribute) => element.removeAttribute(attribute), name);
    await expect(caption(lab)).toBeVisible();
  }
  await set(lab, { goal: GOAL.replace("0", "1"), lang: "zh" });
  await expect(lab.getByRole("alert")).toContainText("13 个黑骑士");
  expect(await page.evaluate(() => window.codes)).toEqual([...Object.keys(bad).map(() => "option"), "pieces"]);
  await button(lab, "改用默认值继续").click();
  await expect(button(lab, "单步")).toBeVisible();
});

test("names the missing directive where wasm is forbidden", async ({ page, server }) => {
  const lab = await open({ page, server }, "<knights-search></knights-search>", {
    "content-security-policy": "script-src 'self'",
  });
  await expect(lab.getByRole("alert")).toContainText("wasm-unsafe-eval");
});

test("stops when it is removed, and continues from the same step when put back", async ({ page, server }) => {
  const lab = await open({ page, server }, `<knights-search board="${SWAP}" step="25000"></knights-search>`);
  await expect(counter(lab, "step")).toHaveText("25,000");
  const handle = await lab.elementHandle();
  await handle.evaluate((element) => element.remove());
  await expectWorkers(page, 0);
  await handle.evaluate((element) => document.body.append(element));
  await button(lab, "Step").click();
  await expect(counter(lab, "step")).toHaveText("25,001");

  await button(lab, "Skip to end").click();
  await handle.evaluate((element, board) => {
    element.remove();
    Object.assign(element, { board, step: 2, ordered: true });
  }, TWO);
  await expectWorkers(page, 0);
  await handle.evaluate((element) => document.body.append(element));
  await button(lab, "Step").click();
  await expect(caption(lab)).toContainText("b3 → d2");
});

test("takes a board as its text, and refuses one that is empty or under the wrong name", async ({ page, server }) => {
  const listener = server.script('window.errors = 0; document.addEventListener("knights-error", () => errors++);');
  const tags = [`step="end" mode="Figure" data-x="${SWAP}">${TWO}`, `bord="${TWO}">`, 'board="">', 'goal="">'];
  await open({ page, server }, listener + tags.map((tag) => `<knights-search ${tag}</knights-search>`).join(""));
  const labs = page.locator("knights-search");
  await expect(caption(labs.first())).toContainText("Solved in 2 moves");
  await expect(labs.getByRole("alert")).toContainText([/bord/, /board/i, /goal/i]);
  await expect(labs.locator("[data-figure]")).toHaveCount(1);
  expect(await page.evaluate(() => window.errors)).toBe(3);
  await labs.first().evaluate((lab, board) => lab.replaceChildren(board), GOAL);
  await expect(labs.first().getByRole("img", { name: /search tree of 1 board/ })).toBeVisible();
});

test("keeps a swipe on its tree from the page, and keeps updating after a translator", async ({ page, server }) => {
  const lab = await open({ page, server }, `<knights-search mode="figure" board="${TWO}" step="2"></knights-search>`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["touchstart", "touchmove", "pointerdown", "pointermove"]) {
      document.addEventListener(type, () => window.heard.push(type));
    }
  });
  const { x, y } = await lab.locator(".panned").boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const [type, offset] of [
    ["touchStart", 200],
    ["touchMove", 120],
    ["touchMove", 40],
  ]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + offset, y: y + 50 }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect(await page.evaluate(() => window.heard)).toEqual([]);

  await caption(lab).evaluate((line) => {
    for (const node of [...line.firstElementChild.childNodes].filter((child) => child instanceof Text)) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
    }
  });
  await expect(caption(lab)).toContainText("GO DEEPER");
  await button(lab, "Step").click();
  await expect(caption(lab)).toHaveText("c4 → d2 Cut off: 1 + 2 is more than 1.");
});
