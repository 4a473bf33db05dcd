// <knights-puzzle> loaded from knights-puzzle.js, on host pages with restrictive policies and conflicting styles.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { neighbors, solve } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN, SWAP } from "../boards.js";
import { startServer } from "../server.js";
import { expect, STRICT_CSP, slow, test } from "./fixtures.js";
import { button, centre, expectPosition, puzzleOf, recordEvents, square } from "./play-helpers.js";

const SCRIPT = '<script src="/knights-puzzle.js"></script>';
const BOARD = `<knights-puzzle board="${SEVEN}"></knights-puzzle>`;
const [FIRST] = solve(SEVEN).moves;

async function playAndSolve(puzzle) {
  await square(puzzle, FIRST.from).click();
  await expectPosition(puzzle, FIRST.board);
  await button(puzzle, "Solve").click();
  await expect(puzzle).toContainText("Shortest solution: 6 moves");
}

const set = (puzzle, name, value) =>
  puzzle.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test("one script from another origin is all that is requested", async ({ page, server }) => {
  const other = await startServer();
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  const url = server.page(
    `<link rel="icon" href="data:,"><script src="${other.origin}/knights-puzzle.js"></script>${BOARD}`,
  );
  await page.goto(url);
  await playAndSolve(puzzleOf(page));
  expect(requests).toEqual([url, `${other.origin}/knights-puzzle.js`]);
  expect(page.workers()).toHaveLength(1);
  other.close();
});

test("the script contains only one copy of the wasm", () => {
  expect(readFileSync("dist/knights-puzzle.js", "utf8").match(/[A-Za-z0-9+/]{5000,}/g)).toHaveLength(1);
});

test("it works from a file, in a page of another encoding", async ({ page }, info) => {
  copyFileSync("dist/knights-puzzle.js", info.outputPath("knights-puzzle.js"));
  writeFileSync(info.outputPath("post.html"), `<meta charset="gbk"><script src="knights-puzzle.js"></script>${BOARD}`);
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await playAndSolve(puzzleOf(page));
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await expect(button(page, "提示")).toBeVisible();
});

test("it works in a sandboxed iframe", async ({ page, server }) => {
  await page.goto(
    server.page(
      `<iframe sandbox="allow-scripts" width="800" height="600" src="${server.page(SCRIPT + BOARD)}"></iframe>`,
    ),
  );
  await playAndSolve(page.frameLocator("iframe").locator("knights-puzzle"));
});

test("under a strict CSP it is styled, and searches on the main thread", async ({ page, server }) => {
  const violations = [];
  page.on("console", (message) => /Content.Security/.test(message.text()) && violations.push(message.text()));
  const far = `<knights-puzzle board="${SWAP}" goal="${EIGHTEEN}"></knights-puzzle>`;
  await page.goto(server.page(SCRIPT + BOARD + far, { "content-security-policy": STRICT_CSP }));
  await square(puzzleOf(page), "a5").dragTo(square(puzzleOf(page), "c4"));
  await button(puzzleOf(page), "Undo").click();
  await playAndSolve(puzzleOf(page));
  await expect(square(puzzleOf(page), "a1")).toHaveCSS("background-color", "rgb(147, 183, 167)");

  const second = page.locator("knights-puzzle").last();
  await button(second, "Solve").click();
  await expect(second).toContainText(`${solve(SWAP, { goal: EIGHTEEN }).distance} moves`);
  expect(page.workers()).toEqual([]);
  expect(violations.filter((text) => !/worker/i.test(text))).toEqual([]);
});

test("where wasm is forbidden it names the missing directive", async ({ page, server }) => {
  await recordEvents(page);
  await page.goto(
    server.page(`${SCRIPT}<knights-puzzle></knights-puzzle>`, { "content-security-policy": "script-src 'self'" }),
  );
  await expect(puzzleOf(page).getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  expect(await page.evaluate(() => window.events)).toEqual([["knights-error", "unavailable"]]);
});

test(
  "fifty boards share one engine, which starts only when a board nears the viewport",
  slow,
  async ({ page, server }) => {
    await recordEvents(page);
    const solved = solve(SEVEN)
      .moves.map((move) => move.from)
      .join("");
    const diagram = `<knights-puzzle mode="diagram" moves="${solved}"></knights-puzzle>`;
    const farDown = (tag) => `<div style="margin-top: 2000px">${tag}</div>`;
    const solutions = farDown('<knights-puzzle mode="solution"></knights-puzzle>').repeat(2);
    await page.goto(server.page(SCRIPT + diagram.repeat(24) + farDown(BOARD.repeat(24)) + solutions));
    await expect(page.locator("[data-square=a1]")).toHaveCount(50);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve))));
    expect(await page.evaluate(() => window.workers)).toBe(0);

    for (const index of [24, 26]) await playAndSolve(page.locator("knights-puzzle").nth(index));
    const [offScreen, seen] = await page.locator("knights-puzzle[mode=solution]").all();
    await seen.scrollIntoViewIfNeeded();
    await expect(seen).toContainText("7 moves");
    await expect(offScreen).not.toContainText("7 moves");
    expect(await page.evaluate(() => window.workers)).toBe(1);
  },
);

test("the diagram, solution and play modes", async ({ page, server }) => {
  await recordEvents(page);
  await page.goto(
    server.page(
      `${SCRIPT}<knights-puzzle mode="diagram">\n    ${EIGHTEEN.replaceAll("/", "\n    ")}\n  </knights-puzzle>`,
    ),
  );
  const puzzle = puzzleOf(page);
  await expectPosition(puzzle, EIGHTEEN);
  await expect(puzzle.getByRole("img")).toHaveAccessibleName(/Rank 4: black, black, white, empty, black/);
  await expect(puzzle.getByRole("button")).toHaveCount(0);

  await set(puzzle, "mode", "solution");
  await expect(puzzle).toContainText("18 moves");
  const [first] = solve(EIGHTEEN).moves;
  await square(puzzle, first.from).click();
  await expectPosition(puzzle, EIGHTEEN);
  await button(puzzle, "Next").click();
  await expectPosition(puzzle, first.board);
  expect(await page.evaluate(() => window.events)).toEqual([]);

  await set(puzzle, "mode", "play");
  await square(puzzle, first.from).click();
  expect(await page.evaluate(() => window.events)).toEqual([["knights-move", first]]);
});

test("the position is right as soon as an attribute is set, and reading it changes nothing", async ({
  page,
  server,
}) => {
  await page.goto(server.page(SCRIPT + BOARD));
  await square(page, FIRST.from).click();
  const seen = await puzzleOf(page).evaluate(
    (element, boards) => boards.map((board) => Object.assign(element, { board }).position),
    [EIGHTEEN, SEVEN],
  );
  expect(seen).toEqual([EIGHTEEN, FIRST.board]);
  await expectPosition(puzzleOf(page), FIRST.board);
});

test("named marks and arrows show only at the start position, and misplaced marks update after each move", async ({
  page,
  server,
}) => {
  await page.goto(server.page(`${SCRIPT}<knights-puzzle marks="b5 e5" arrows="e5c4 a1e1"></knights-puzzle>`));
  const puzzle = puzzleOf(page);
  const marked = () => puzzle.locator("[data-marked]").evaluateAll((all) => all.map(({ dataset }) => dataset.square));
  await expect.poll(marked).toEqual(["b5", "e5"]);
  await expect(puzzle.getByRole("grid")).toHaveAccessibleName(/Marked: b5, e5.*Arrow from a1 to e1/);
  await square(puzzle, FIRST.from).click();
  await expect(puzzle.locator("[data-marked], [data-arrow]")).toHaveCount(0);

  await set(puzzle, "marks", "misplaced");
  await expect.poll(marked).toEqual(["b5", "c4", "a3", "c3", "b2"]);
  await button(puzzle, "Undo").click();
  await expect.poll(marked).toEqual(["b5", "e5", "a3", "c3", "b2"]);
  await expect(puzzle.locator("[data-arrow=e5c4]")).toHaveCount(1);
  await puzzle.getByLabel("Show misplaced").uncheck();
  await expect.poll(marked).toEqual([]);

  await set(puzzle, "moves", "1. E5 to C4");
  await set(puzzle, "mode", "diagram");
  await expectPosition(puzzle, FIRST.board);
  await expect(puzzle.locator("[data-arrow]")).toHaveCount(2);
});

test("printing shows full solutions without buttons, including off-screen ones", async ({ page, server }) => {
  const tag = `<knights-puzzle mode="solution" board="${SWAP}"></knights-puzzle>`;
  await page.goto(server.page(`${SCRIPT}<div style="margin-top: 9000px; width: 400px">${tag}</div>`));
  await page.emulateMedia({ media: "print" });
  const printed = await puzzleOf(page).evaluate(({ shadowRoot }) => {
    dispatchEvent(new Event("beforeprint"));
    const list = shadowRoot.querySelector(".moves");
    return [shadowRoot.querySelectorAll(".squares-moved").length, list.scrollHeight - list.clientHeight];
  });
  expect(printed).toEqual([36, 0]);
  await expect(button(page, "Next")).toBeHidden();
});

test("a removed board is garbage-collected, whether or not it was ever visible", async ({ page, server }) => {
  await page.goto(server.page(`${SCRIPT}<main></main>`));
  await page.evaluate(() => {
    const main = document.querySelector("main");
    main.innerHTML = '<knights-puzzle mode="solution"></knights-puzzle>'.repeat(12);
    window.boards = [...main.children].map((board) => new WeakRef(board));
  });
  await page.waitForFunction(() => window.boards[0].deref().shadowRoot.textContent.includes("7 moves"));
  await page.evaluate(() => document.querySelector("main").replaceChildren());
  const left = async () => {
    await page.requestGC();
    return page.evaluate(() => window.boards.filter((board) => board.deref()).length);
  };
  await expect.poll(left).toBe(0);
});

test("attributes change at any time, and a bad one shows its error in place, as text", async ({ page, server }) => {
  await recordEvents(page);
  await page.goto(server.page(SCRIPT + BOARD));
  const puzzle = puzzleOf(page);
  await playAndSolve(puzzle);
  await set(puzzle, "board", GOAL);
  await expectPosition(puzzle, GOAL);
  await set(puzzle, "goal", SEVEN);
  await set(puzzle, "moves", "b5");
  await expectPosition(puzzle, neighbors(GOAL)[0].board);
  await set(puzzle, "theme", "dark");
  await expect(puzzle.locator(".frame")).toHaveCSS("color-scheme", "dark");

  for (const [name, bad, good, message] of [
    ["moves", "b5<b>", "", "<b"],
    ["mode", "watch", "play", "play, solution, diagram"],
    ["marks", "b5 f9", "b5", "a1 to e5"],
    ["goal", GOAL.replace("0", "1"), GOAL, "13 black"],
    ["board", GOAL.replace("0", "<"), SEVEN, "<"],
  ]) {
    await set(puzzle, name, bad);
    await expect(puzzle.getByRole("alert")).toContainText(message);
    await set(puzzle, name, good);
    await expect(puzzle.getByRole("alert")).toHaveCount(0);
  }
  const errors = await page.evaluate(() =>
    window.events.filter(([type]) => type === "knights-error").map(([, code]) => code),
  );
  expect(errors).toEqual(["move", "option", "option", "pieces", "character"]);
  await playAndSolve(puzzle);
});

test("it works after being reattached, with its script loaded twice and alongside the lab's", async ({
  page,
  server,
}) => {
  const lab = '<script src="/knights-search.js"></script><knights-search mode="figure" step="5"></knights-search>';
  await page.goto(server.page(SCRIPT + BOARD + SCRIPT + lab));
  const puzzle = puzzleOf(page);
  await square(puzzle, "a5").click();
  await puzzle.evaluate((element) => {
    element.shadowRoot.querySelector("label:last-child > [role=switch]").click();
    element.remove();
    document.body.append(element);
  });
  await expect(puzzle).toContainText("8 moves left");
  await button(puzzle, "Undo").click();
  await playAndSolve(puzzle);
  await expect(page.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible();
});

test("host styles do not reach it, but variables and parts do", async ({ page, server }) => {
  const hostile = `* { font: italic 40px/4 serif; color: red; letter-spacing: 9px; text-transform: uppercase; direction: rtl; white-space: pre }
    html { font-size: 10px } div, button, svg, p { display: none !important }`;
  const layout = () =>
    puzzleOf(page).evaluate((element) => {
      const origin = element.getBoundingClientRect();
      return [...element.shadowRoot.querySelectorAll("button, p")].map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x - origin.x, y - origin.y, width, height, getComputedStyle(part).color];
      });
    });
  await page.goto(server.page(SCRIPT + BOARD));
  await expect(button(page, "Solve")).toBeVisible();
  const plain = await layout();
  await page.addStyleTag({ content: hostile });
  expect(await layout()).toEqual(plain);

  await page.addStyleTag({
    content: "body { --knights-dark-square: rgb(1, 2, 3) } knights-puzzle::part(status) { color: rgb(4, 5, 6) }",
  });
  await expect(square(page, "a1")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(page.locator(".headline")).toHaveCSS("color", "rgb(4, 5, 6)");
});

test("it keeps a usable size in a flex row, a float and a table cell", async ({ page, server }) => {
  await page.goto(
    server.page(
      `${SCRIPT}<div style="display:flex">${BOARD}</div><div style="float:left">${BOARD}</div><table><td>${BOARD}</table>`,
    ),
  );
  await expect(page.locator(".field")).toHaveCount(3);
  for (const field of await page.locator(".field").all())
    expect((await field.boundingBox()).width).toBeGreaterThan(250);
});

test("after a hidden start, a layout shift and a transform, the pointer lands on the right square", async ({
  page,
  server,
}) => {
  await page.goto(server.page(`${SCRIPT}<section hidden>${BOARD}</section>`));
  await page.locator("section").evaluate((section) => {
    section.hidden = false;
    section.style.cssText = "margin: 90px 0 0 130px; width: 400px; transform: scale(0.7)";
  });
  const [from, to] = [await centre(square(page, FIRST.from)), await centre(square(page, FIRST.to))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  expect((await centre(square(page, FIRST.from).locator(".piece"))).x).toBeCloseTo(to.x, -1);
  await page.mouse.up();
  await expectPosition(puzzleOf(page), FIRST.board);
});

test("two boards do not take focus or key presses from each other or from the page", slow, async ({ page, server }) => {
  await page.goto(server.page(`${SCRIPT}<input autofocus>${BOARD}${BOARD}`));
  const [one, two] = await page.locator("knights-puzzle").all();
  await button(one, "Solve").evaluate((element) => element.click());
  await button(one, "Play").evaluate((element) => element.click());
  await expect(page.locator("body > input")).toBeFocused();
  await square(two, "d5").press("ArrowRight");
  await expectPosition(one, GOAL);
  await expect(square(two, "e5")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectPosition(two, FIRST.board);
  await expectPosition(one, GOAL);
});
