import { readFileSync } from "node:fs";
import { checkHeuristic, neighbors, search, solve } from "../../dist/index.js";
import { heuristicStrings } from "../../www/locales/lab-heuristic.js";
import { SEVEN, SWAP } from "../boards.js";
import { expect, expectAccessible, STRICT_CSP, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";
import { caption, counter, expectWorkers, fields, linked, open, overflow, tabTo } from "./search-helpers.js";

const TOO_HIGH = "floor(1.2 * misplaced)";

const formula = (page) => page.locator(".entry input");
const property = (page, name) => page.locator(`[data-property=${name}]`);
const term = (page, name) => page.locator(".terms dt").filter({ hasText: new RegExp(`^${name} `) });

test("a custom formula is explained, watched, compared and kept in the link", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&algorithm=astar`);
  await page.getByLabel("Heuristic estimate").selectOption("Your own");
  await expect(term(page, "misplaced")).toHaveText("misplaced = 5");
  await formula(page).fill("2 * black + white");
  await expect.poll(() => fields(page).heuristic).toBe("2 * black + white");
  expect(page.url()).toContain("2%20%2A%20black%20%2B%20white");
  await page.reload();
  await expect(formula(page)).toHaveValue("2 * black + white");

  const reference = search(SEVEN, { algorithm: "astar", heuristic: "2 * black + white" });
  reference.run(1e6);
  const expanded = reference.state.expanded.toLocaleString("en");
  await button(page, "Skip to end").click();
  await expect(counter(page, "expanded")).toHaveText(expanded);
  await expect(term(page, "misplaced")).toHaveText("misplaced = 0");
  await button(page, "Compare").click();
  await expect(page.getByRole("row", { name: "A* (2 * black + white)" }).getByRole("cell").nth(1)).toHaveText(expanded);
  expect(fields(page).compare).toBe("bfs,bidirectional,iddfs,astar,ida,solver,astar.own");
});

test("a bad formula gets its column and cause, and stays in the field to be fixed", slow, async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&heuristic=${encodeURIComponent("jumps + <b>")}`);
  await expect(page.getByRole("alert")).toContainText(/column 9.*</i);
  await expect(formula(page)).toHaveValue("jumps + <b>");
  await button(page, "Use the default").click();
  await expect(page.getByLabel("Heuristic estimate")).toHaveValue("misplaced");
  await page.goto(`${server.site}#view=search&heuristic=jump`);
  await formula(page).fill("jumps");
  await button(page, "Step").click();

  await page.setViewportSize({ width: 1280, height: 720 });
  await formula(page).fill("jumps + knights");
  await expect(page.getByRole("alert")).toContainText(/column 9.*knights.*h = jumps\./i);
  await expect(counter(page, "step")).toHaveText("1");
  await expect(button(page, "Step")).toBeInViewport({ ratio: 1 });
  await formula(page).fill("jumps + 0");
  await button(page, "Skip to end").click();
  await expect(caption(page)).toContainText("Solved in 7 moves");
  await formula(page).fill("jumps +");
  await expect(page.getByRole("alert")).toBeVisible();
  await formula(page).fill("misplaced");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(formula(page)).toBeFocused();

  await formula(page).fill("1 / (misplaced - 5)");
  await button(page, "Skip to end").click();
  await expect(caption(page)).toContainText("no finite number on this board");
  await button(page, "Check").click();
  await expect(page.getByRole("alert")).toContainText(/[01*]{5}\//);
});

for (const [lang, colorScheme, words] of [
  ["en", "light", { check: "Check", show: "Show its solution", stop: "Stop", no: "Not admissible", column: "olumn 7" }],
  ["zh", "dark", { check: "检验", show: "显示它的解", stop: "停止", no: "不可采纳", column: "第 7 列" }],
]) {
  test(`the keyboard alone finds a counterexample and its solution (${lang})`, slow, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${server.site}#view=search&algorithm=astar&lang=${lang}`);
    await tabTo(page, button(page, words.check));
    await page.keyboard.press("Enter");
    await tabTo(page, page.locator(".menu select"));
    await page.keyboard.press("End");
    await tabTo(page, formula(page));
    await page.keyboard.insertText("floor(");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText(words.column);
    await page.keyboard.insertText("1.2 * misplaced)");
    await page.keyboard.press("Enter");

    const { overestimate, inconsistency } = checkHeuristic(TOO_HIGH, { limit: 5 });
    await expect(property(page, "admissible")).toContainText(words.no);
    await expect(property(page, "admissible")).toContainText(`h = ${overestimate.estimate}`);
    const { from, to } = inconsistency.move;
    await expect(property(page, "consistent").locator(`[data-arrow=${from}${to}]`)).toBeVisible();
    await tabTo(page, button(page, words.show));
    await page.keyboard.press("Enter");
    const moves = solve(overestimate.board).moves.map((move) => `${move.from} → ${move.to}`);
    await expect(page.locator(".solution li")).toContainText(moves);
    await tabTo(page, button(page, words.stop));
    await page.keyboard.press("Enter");
    await expectWorkers(page, 0);
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    expect((await overflow(page)).sideways).toBe(false);
  });
}

test("a check that is stopped or limited proves nothing, also with no worker", async ({ page, server }) => {
  const lab = await open({ page, server }, "<knights-search check></knights-search>", {
    "content-security-policy": STRICT_CSP,
  });
  await expect(lab.getByRole("progressbar")).toBeVisible();
  await button(lab, "Stop").click();
  await expect(caption(lab)).toContainText(/Stopped after [\d,]+ of the 67,603,900 boards/);
  await expect(lab.locator(".property")).toContainText([/Admissible\?\s*Not proved/, /Consistent\?\s*Not proved/]);
  expect(await lab.evaluate((element) => element.progress)).toBe("partial");

  await lab.getByLabel("Limit", { exact: true }).fill("6");
  await page.keyboard.press("Enter");
  const boards = checkHeuristic("misplaced", { limit: 6 }).boards.toLocaleString("en");
  await expect(caption(lab)).toContainText(`Checked only the ${boards} of 67,603,900 boards`);
  await expect(lab.locator("[data-answer=open]")).toHaveCount(2);
  await expect(lab.locator("[data-figure=heuristic]")).toContainText(`Partial: the nearest ${boards} boards`);
});

test("the chart is saved as a picture that says how far the check went", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&check=true&heuristic=jumps&limit=6`);
  await button(page, "Embed").click();
  await page.getByRole("dialog").getByText("Pictures", { exact: true }).click();
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "SVG" }).click()]);
  expect(readFileSync(await saved.path(), "utf8")).toMatch(/h = jumps<.*Partial: the nearest/s);
});

test("a whole check is a proof, and frees its memory", slow, async ({ page, server }) => {
  test.setTimeout(600_000);
  const lab = await open(
    { page, server },
    '<knights-search mode="figure" check heuristic="floor(1.1 * misplaced)"></knights-search>',
  );
  await expect(property(lab, "admissible")).toContainText("no overestimate on all 67,603,900 boards", {
    timeout: 550_000,
  });
  await expect(property(lab, "consistent")).toContainText("Not consistent");
  await expect(caption(lab)).toContainText("Mean h is 13.4, and the mean distance 23.5.");
  await expect(lab.locator(".drawing > .bar")).toHaveCount(40);
  await expectWorkers(page, 0);
});

test("Compare tells your own heuristic apart, and starts it from the same formula as Watch", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#view=search&compare=astar,astar.own`);
  await expect(page.getByRole("rowheader")).toHaveText(["A*", "A* (your own: misplaced)"]);
  await page.getByRole("checkbox", { name: "A* (your own)" }).uncheck();
  await page.getByRole("checkbox", { name: "A* (your own)" }).check();
  await expect(page.getByRole("rowheader")).toHaveText(["A*", "A* (max(jumps, gap))"]);
});

test("IDA* names its depth cap when that, and not the bound, cuts a board off", async ({ page, server }) => {
  const step = search(SEVEN, { algorithm: "ida", heuristic: "100*misplaced" })
    .step(1000)
    .findIndex(({ kind, depth, estimate, bound }) => kind === "cut" && depth + estimate <= bound);
  await page.goto(`${server.site}#view=search&heuristic=100%2Amisplaced&step=${step + 1}`);
  await expect(caption(page)).toContainText("no deeper than 80 moves");
  await expect(page.locator(".code [aria-current]")).toContainText("depth cap");
});

for (const lang of ["en", "zh"]) {
  test(`a counterexample can be copied, played and watched, and the check is kept (${lang})`, async ({
    page,
    server,
    context,
  }) => {
    const [text, heuristic] = [heuristicStrings[lang], "misplaced + gap"];
    const { board, distance } = checkHeuristic(heuristic, { goal: SWAP, limit: 6 }).overestimate;
    const check = { goal: linked(SWAP), heuristic, limit: "6", check: "true", algorithm: "ida", board: linked(SEVEN) };
    const action = (name) => button(property(page, "admissible"), name);
    const expectCheck = async () => {
      await expect(property(page, "admissible").locator("code")).toHaveText(board);
      await expect.poll(() => fields(page)).toEqual({ ...check, lang, view: "search" });
    };
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${server.site}#${new URLSearchParams({ ...check, lang, view: "search" })}`);
    await expect(page.locator(".checked-goal")).toHaveText(text.otherGoal);
    await expect(page.locator(".checked-goal").getByRole("img", { name: SWAP })).toBeVisible();
    await action(text.copyBoard).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(board);

    const reloadThen = (name) => async () => {
      await page.reload();
      await expect(caption(page)).toContainText(text.wrongAnswer(0, []).slice(0, 4));
      await button(page, name).click();
    };
    for (const comeBack of [() => page.goBack(), reloadThen(text.backToCheck)]) {
      await action(text.watchFail).click();
      await expect(counter(page, "expanded")).toHaveText(/^[1-9]/);
      // The moves that the caption names lead from the start to the counterexample, and leave enough to solve it.
      const path = (await caption(page).textContent()).match(/[a-e][1-5]/g);
      await expect(caption(page)).toHaveText(text.wrongAnswer(distance + path.length, path));
      const [start] = (await page.locator(".ends svg").first().getAttribute("aria-label")).match(/[01*/]{29}/);
      const play = (before, square) => neighbors(before).find(({ from }) => from === square).board;
      expect(path.reduce(play, start)).toBe(board);
      await expect(button(page, text.backToCheck)).toBeFocused();
      await expect.poll(() => fields(page)).toMatchObject({ ...check, counterexample: linked(board) });
      await comeBack();
      await expectCheck();
    }
    for (const comeBack of [() => page.goBack(), () => page.locator('header a[href*="view=search"]').click()]) {
      await action(text.playBoard).click();
      await expect(page.locator("knights-puzzle")).toHaveJSProperty("position", board);
      expect(fields(page).goal).toBe(linked(SWAP));
      await comeBack();
      await expectCheck();
    }
  });
}

test("a lesson's counterexample leads back to its page", async ({ page, server }) => {
  await page.goto(`${server.site}#view=search&lesson=admissible&page=3`);
  for (const comeBack of [() => button(page, "Return to the check").click(), () => page.goBack()]) {
    await button(page, "Watch A* fail").click();
    await expect(caption(page)).toContainText("Wrong answer");
    await expect.poll(() => fields(page).counterexample).toBeDefined();
    await page.reload();
    await expect(caption(page)).toContainText("Wrong answer");
    await comeBack();
    await expect.poll(() => fields(page)).toEqual({ lesson: "admissible", page: "3", view: "search" });
    await expect(page.locator(".page-number")).toHaveText("3 / 5");
  }
  await button(property(page, "admissible"), "Play this board").click();
  await page.getByRole("link", { name: "Search lab" }).click();
  await expect(page.locator(".page-number")).toHaveText("3 / 5");
});

test("watching A* fail leaves no limit behind, whichever way it is left", async ({ page, server }) => {
  for (const name of ["Watch", "Return to the check"]) {
    await page.goto(`${server.site}#view=search&check=true&heuristic=differing`);
    await button(page, "Watch A* fail").click();
    await expect.poll(() => fields(page).counterexample).toBeDefined();
    await page.reload();
    await expect(caption(page)).toContainText("Wrong answer");
    await button(page, name).click();
    await expect(page.getByLabel("Limit", { exact: true })).toHaveValue("");
    await expect.poll(() => fields(page).counterexample).toBeUndefined();
    expect(fields(page).board).toBe(linked(SEVEN));
  }
});

test("text that an input method is composing is not applied, by a pause or by its Enter", async ({ page, server }) => {
  await page.clock.install();
  const lab = await open({ page, server }, '<knights-search heuristic="jumps"></knights-search>');
  await formula(page).click();
  await page.keyboard.press("End");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "+ga", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await page.clock.runFor(2000);
  await expect(lab.getByRole("alert")).toBeHidden();
  await session.send("Input.insertText", { text: "+gap" });
  await expect(lab).toHaveAttribute("heuristic", "jumps+gap");
});
