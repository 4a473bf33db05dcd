import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { judge, parse } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { compile, needs, PYTHON_SOURCE } from "../contest-programs.js";
import { expect, expectAccessible, slow, test } from "./fixtures.js";
import { expectPosition, fieldsOf, makeEngineHoldable, puzzleOf, squaresOf } from "./play-helpers.js";

const ROWS = `${SEVEN}/${EIGHTEEN}/`.replaceAll("/", "\n");
const SCOI = `2\n${ROWS}`;
/** UVa and LightOJ both write the empty square as a space. */
const SPACED = SCOI.replaceAll("*", " ");
const UVA = `UVa 10422\n${SPACED}`;
const UVA_OUTPUT = "Solvable in 7 move(s).\nUnsolvable in less than 11 move(s).\n";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const view = (page) => page.locator("judge-view");
const result = (page) => page.locator("judge-view .result");
const primary = (page) => page.locator("judge-view button.primary");
const row = (page, number) => page.locator("case-table tbody tr").nth(number - 1);
const selection = (area) =>
  area.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));

async function paste(page, name, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(page, name).press("ControlOrMeta+a");
  await box(page, name).press("ControlOrMeta+v");
}

async function openFile(page, buffer, name = "Open file") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles({ name: "cases.in", mimeType: "text/plain", buffer });
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** The words in the visible answers that wrap across two lines. */
const brokenWords = (page) =>
  page.locator("samp").evaluateAll((samples) =>
    samples
      .flatMap((sample) => [...sample.childNodes, ...(sample.querySelector("mark")?.childNodes ?? [])])
      .filter((node) => node instanceof Text)
      .flatMap((node) =>
        [...node.data.matchAll(/\w*olvable|move\(s\)/g)].filter(({ index, 0: word }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          return range.getClientRects().length > 1;
        }),
      ),
  );

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(async ({ page, server }) => {
  await makeEngineHoldable(page);
  await page.goto(`${server.site}#view=judge`);
});

test("opens with a sample that shows a diagnosis on a phone's first screen, with one primary action", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await expect(page.locator("judge-view textarea")).toHaveCount(1);
  await expect(primary(page)).toHaveText(["Try a sample"]);
  await primary(page).click();
  await expect(result(page)).toContainText(/Case 2 is wrong.*Likely cause: Wrong only at the limit/s);
  await expect(page.getByText("Case 2 is wrong.")).toBeInViewport();
  await expect(primary(page)).toHaveText(["Play case 2"]);
  await expect(result(page)).toBeFocused();
  await box(page, "Your output").fill("7\n15\n-1\n");
  await expect(primary(page)).toHaveText(["Make test input"]);
  await box(page, "Your output").fill("");
  await expect(primary(page)).toHaveText(["Open output"]);
  await button(page, "Start over").click();
  await expect(primary(page)).toHaveText(["Try a sample"]);
  await button(page, "Restore my text").click();
  await expect(box(page, "Expected output")).toHaveValue("7\n15\n-1\n");
});

test("asks for the judge unless the texts decide it", async ({ page }) => {
  await paste(page, "Input", SPACED);
  await expect(result(page).getByRole("button")).toHaveText(["UVa 10422, Kattis", "LightOJ"]);
  await expect(box(page, "Expected output")).toHaveValue("");
  await paste(page, "Your output", "Case 1: Solvable in 7 move(s).\nCase 2: Unsolvable in less than 16 move(s).\n");
  await expect(result(page)).toContainText("Your output matches.");
  await paste(page, "Your output", "7\n-1\n");
  await button(page, "UVa 10422, Kattis").click();
  await expect(box(page, "Expected output")).toHaveValue(UVA_OUTPUT);
});

test("names what is wrong with the output of real programs", async ({ page }) => {
  const skip = needs("g++").skip || needs("python3").skip;
  test.skip(Boolean(skip), String(skip));
  await paste(page, "Input", SCOI);
  for (const [[command, ...args], finding, yours] of [
    [[compile(), "ide"], /Every answer is right.*Line 4 is an extra line.*Process returned/s, ["7", "-1"]],
    [[compile(), "moves"], /The answer is right, but more text follows it/, [/^7 e5 .*Wording/, "-1"]],
    [
      [compile(), "ide", "in", "absent.in"],
      /Likely cause: No answer could be read.*freopen/s,
      [/No answer/, /No answer/],
    ],
    [["python3", "-c", PYTHON_SOURCE, "caught"], /Traceback.*Likely cause: .*crashed/s, ["No answer", "No answer"]],
  ]) {
    await paste(page, "Your output", spawnSync(command, args, { input: SCOI, encoding: "utf8" }).stdout);
    await expect(result(page)).toContainText(finding);
    await expect(result(page)).not.toContainText(/is wrong|Also:/);
    await expect(page.locator("tbody td:nth-child(4)")).toHaveText(yours);
  }
});

test("a pasted file is judged in its detected format, until the user selects one", async ({ page }) => {
  const format = page.getByLabel("Format");
  await paste(page, "Input", UVA);
  await expect(box(page, "Expected output")).toHaveValue(UVA_OUTPUT);
  await expect(row(page, 2)).toContainText(/Unsolvable.*Needs 18 moves/s);
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(UVA_OUTPUT);
  expect(await saved(page, "Download")).toBe(UVA_OUTPUT);

  await button(page, "Make test input").click();
  await expect(view(page)).toContainText("13 boards judged");
  await openFile(page, Buffer.from(SCOI));
  await expect(box(page, "Expected output")).toHaveValue("7\n-1\n");
  await expect(format.locator(":checked")).toHaveText("Auto: SCOI2005, Luogu P2324");

  await format.selectOption("lightoj");
  await paste(page, "Input", `Kattis\n1\n${SPACED.slice(2, 32)}`);
  await expect(box(page, "Expected output")).toHaveValue("Case 1: Solvable in 7 move(s).\n");
  await format.selectOption({ label: "Automatic" });
  await expect(box(page, "Expected output")).toHaveValue("Solvable in 7 move(s).\n");
});

test("Play case shows the board with its solution and case number, and Back restores the texts", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await paste(page, "Input", SCOI);
  await page.getByRole("button", { name: "Play case 2" }).click();
  await expectPosition(puzzleOf(page), EIGHTEEN);
  expect(fieldsOf(page)).toMatchObject({ moves: squaresOf(EIGHTEEN).join(""), solution: "0", at: "0", case: "2" });
  await expect(puzzleOf(page)).toContainText("18 moves");
  await expect(page.locator("play-view")).toContainText(/case 2/i);
  await expect(puzzleOf(page).locator('[data-square="a5"]')).toBeInViewport();
  await page.goBack();
  await expect(box(page, "Input")).toHaveValue(SCOI);
});

test("the button adds trimmed spaces, and a program is not blamed for a board that it completed", async ({ page }) => {
  // The second board really starts its row with the empty square, and is one move from the goal.
  const rows = "11111\n0111\n00111\n00001\n00000\n11111\n1111\n00011\n00001\n00000\n";
  await openFile(page, Buffer.from(`\ufeff样例 😀\n\n${rows}`.replaceAll("\n", "\r\n"), "utf16le"));
  await paste(page, "Your output", "Solvable in 1 move(s).\n".repeat(2));
  await expect(result(page)).toContainText("Line 4");
  await expect(box(page, "Expected output")).toHaveValue("");
  await button(page, "Add the missing spaces").click();
  await expect(result(page)).toContainText("Case 2 differs, but your answer may be right");
  await expect(view(page)).not.toContainText(/wrong|cause/i);
  expect(await saved(page, "Save input")).toBe(`2\n${rows.replace(/^\d{4}$/gm, "$& ")}`);
  await button(page, "Compare anyway").click();
  await expect(result(page)).toContainText("Case 2 is wrong");
  expect(await saved(page, "Save case 2")).toBe("1\n11111\n1111 \n00011\n00001\n00000\n");
  await button(page, "Restore my text").click();
  await expect(button(page, "Add the missing spaces")).toBeVisible();
});

test("dropped files are compared, and a difference is explained", async ({ page }) => {
  for (const [name, text] of [
    ["Input", UVA],
    ["Your output", UVA_OUTPUT.replaceAll("\n", "\r\n")],
  ]) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped.txt"));
      return transfer;
    }, text);
    await box(page, name).dispatchEvent("drop", { dataTransfer });
  }
  await expect(view(page)).toContainText("Your output matches.");
  for (const [yours, word, marked] of [
    [UVA_OUTPUT.replace("7", "8"), "Case 1 is wrong.", "8"],
    [UVA_OUTPUT.replace("7", "-7"), "Case 1 is wrong.", "-"],
    [UVA_OUTPUT.replace("11", "10"), "Case 2 differs. The wording is wrong", "0"],
    [UVA_OUTPUT.replace("\n", " \u200b\n"), "Only spaces", "·⟨U+200B⟩"],
    [`${UVA_OUTPUT}<b>done</b>`, "Line 3 is an extra line", "<b>done</b>"],
  ]) {
    await box(page, "Your output").fill(yours);
    await expect(view(page)).toContainText(word);
    await expect(page.locator(".findings mark").last()).toHaveText(marked);
  }
});

test("every wrong case is flagged, the nearest is shown first, and the likely cause links to a lesson", async ({
  page,
}) => {
  await paste(page, "Input", `SCOI\n${[SEVEN, EIGHTEEN, GOAL, SEVEN].join("\n")}`);
  await paste(page, "Your output", "7 \n18\n2\n7\n");
  const findings = page.locator(".findings");
  await expect(findings).toContainText("Of 4 cases: 2 wrong, 1 with different wording or spacing.");
  await expect(findings).toContainText(/Case 3 is the wrong case nearest.*The solved board needs 0 moves/s);
  await expect(page.getByRole("columnheader")).toHaveText(["Case", "Board", "Expected", "Yours"]);
  await expect(page.locator("tbody td:nth-child(4)")).toHaveText(["7·Wording or spacing", "18Wrong", "2Wrong", "7"]);

  await paste(page, "Your output", "8\n-1\n0\n8\n");
  await expect(findings).toContainText("Always one too high");
  await findings.getByRole("link").click();
  expect(fieldsOf(page)).toMatchObject({ view: "search", lesson: "overestimate" });
});

test("a pasted shell prompt is one extra line, and lines that are out of step get no other cause", async ({ page }) => {
  const findings = page.locator(".findings");
  await paste(page, "Input", SCOI);
  await paste(page, "Your output", "$ ./a.out < 1.in\n7\n-1\n");
  await expect(findings).toContainText("Line 1 is an extra line");
  await expect(findings).not.toContainText(/wrong|cause/);
  await expect(page.locator("tbody td:nth-child(4)")).toHaveText(["7", "-1"]);

  await paste(page, "Your output", "2\n7\n-1\n");
  await expect(findings).toContainText("Likely cause: There is not one answer for each case");
  await expect(findings).not.toContainText("Also:");
});

test("an empty file is reported, and the text that it replaced can be restored", async ({ page }) => {
  await paste(page, "Input", SCOI);
  await openFile(page, Buffer.alloc(0));
  await expect(view(page)).toContainText("“cases.in” is empty.");
  await button(page, "Restore my text").click();
  await expect(box(page, "Expected output")).toHaveValue("7\n-1\n");
  await expect(view(page)).not.toContainText("is empty");
  await openFile(page, Buffer.alloc(0), "Open output");
  await expect(view(page)).toContainText(/“cases.in” is empty.*freopen.*2 boards judged/s);
});

test("an error's position is selected without changing the text, except while the user is typing", async ({ page }) => {
  const [input, damaged] = [box(page, "Input"), `样例 😀\n${SCOI.replace("01010", "01O10")}`];
  await openFile(page, Buffer.from(damaged.replaceAll("\n", "\r\n")));
  await expect(view(page)).toContainText('Line 11, column 3: "O"');
  await expect.poll(() => selection(input)).toBe("O");
  await expect(input).toHaveValue(damaged);

  await page.keyboard.type("x");
  await expect(view(page)).toContainText('"x" is not a valid cell');
  expect(await selection(input)).toBe("");
  await button(page, "Go to error").click();
  await expect.poll(() => selection(input)).toBe("x");
  await page.keyboard.type("0");
  await expect(box(page, "Expected output")).toHaveValue("7\n-1\n");
});

test("a text of 60,000 characters is shown and editable in full", slow, async ({ page }) => {
  const [input, text] = [box(page, "Input"), ROWS.repeat(1000)];
  await paste(page, "Input", text);
  await expect(view(page)).toContainText("2,000 boards judged");
  await input.press("ControlOrMeta+a");
  await input.press("Delete");
  await expect(box(page, "Expected output")).toHaveCount(0);
  await input.press("ControlOrMeta+z");
  await input.press("ControlOrMeta+End");
  await page.keyboard.insertText(GOAL.replaceAll("/", "\n"));
  await expect(view(page)).toContainText("2,001 boards judged");
  expect(await input.inputValue()).toBe(text + GOAL.replaceAll("/", "\n"));
});

test("a longer text is edited one labelled excerpt at a time, and its end can be reached", slow, async ({ page }) => {
  const [input, long] = [box(page, "Input"), `${ROWS.repeat(1500)}${ROWS.replace("*", "?")}${ROWS.repeat(499)}`];
  await paste(page, "Input", long.replaceAll("\n", "\r\n"));
  await expect(view(page)).toContainText("Line 15002, column 3");
  await expect(input).not.toBeEditable();
  await button(page, "Start over").click();
  await expect(input).toHaveValue("");
  await button(page, "Restore my text").click();
  await button(page, "Go to error").click();
  await expect.poll(() => selection(input)).toBe("?");
  await button(page, "Edit these lines").click();
  await expect(view(page)).toContainText(/You are editing lines 14,\d+–15,\d+ only/);
  await page.keyboard.type("*");
  await expect(view(page)).toContainText("4,000 boards judged");
  for (const key of ["ControlOrMeta+a", "Delete", "ControlOrMeta+z"]) await input.press(key);

  await button(page, "Go to end").click();
  await button(page, "Edit these lines").click();
  // The edits to the other part must not be replayed on this one.
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.insertText(ROWS);
  await expect(view(page)).toContainText("4,002 boards judged");
  expect(await saved(page, "Save input")).toBe(`4002\n${ROWS.repeat(2001)}`);
});

test("100,000 boards: the table is paged, and can list only the wrong cases", slow, async ({ page }) => {
  const long = `100000\n${ROWS.repeat(50_000)}`;
  await paste(page, "Input", long.replaceAll("\n", "\r\n"));
  await expect(view(page)).toContainText("100,000 boards judged");
  expect((await box(page, "Input").inputValue()).length).toBeLessThan(10_000);
  expect(await saved(page, "Save input")).toBe(long);

  await expect(page.getByRole("row")).toHaveCount(21);
  await page.getByLabel("Go to case").fill("99990");
  await page.getByLabel("Go to case").press("Enter");
  await expect(page.getByRole("row").last()).toContainText(/100000.*-1\s*Needs 18/s);
  await button(page, "Previous cases").click();
  await expect(view(page)).toContainText("99,961–99,980 of 100,000");

  await paste(page, "Your output", `7\n18\n${"7\n-1\n".repeat(49_998)}9\n-1\n`);
  await page.getByLabel("Only wrong cases").check();
  await expect(page.locator("case-table").getByRole("rowheader")).toHaveText(["99999", "2"]);

  await box(page, "Expected output").press("ControlOrMeta+a");
  await box(page, "Expected output").press("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("7\n-1\n".repeat(50_000));
  await paste(page, "Input", UVA);
  await expect(box(page, "Expected output")).toHaveValue(UVA_OUTPUT);
});

test("slow work shows progress, and can be cancelled and started again", async ({ page }) => {
  await paste(page, "Input", UVA);
  await expect(view(page)).toContainText("2 boards judged");
  await page.evaluate(() => window.hold());
  await paste(page, "Input", SCOI);
  await expect(page.locator("progress")).toBeVisible();
  await expect(box(page, "Expected output")).toHaveValue("");
  await button(page, "Cancel").click();
  await page.evaluate(() => window.release());
  await expect(view(page)).toContainText("Cancelled.");
  await expect(box(page, "Expected output")).toHaveValue("");
  await button(page, "Judge again").click();
  await expect(box(page, "Expected output")).toHaveValue("7\n-1\n");
});

test("Make test input offers each kind, and compares none with the old output", async ({ page }) => {
  await paste(page, "Input", UVA);
  await paste(page, "Your output", UVA_OUTPUT);
  await expect(view(page)).toContainText("Your output matches.");
  await page.getByLabel("Seed").fill("7");
  await button(page, "Make test input").click();
  await expect(view(page)).toContainText("13 boards judged. Test input from seed “7”.");
  const made = await box(page, "Input").inputValue();
  expect(made).toMatch(/^13\n1111 \n01111\n00011\n01001\n00000\n/);
  await expect(box(page, "Expected output")).toHaveValue(judge(made, { format: "uva" }).output);
  await expect(view(page)).toContainText("Your output was for the earlier input.");
  await expect(page.locator(".findings, .differing")).toHaveCount(0);
  await button(page, "Compare anyway").click();
  await expect(page.locator(".findings")).toBeVisible();

  for (const [kind, count] of Object.entries({ near: 209, limit: 312, costliest: 13 })) {
    await page.getByLabel("Kind of test").selectOption(kind);
    await button(page, "Make test input").click();
    await expect.poll(async () => parse(await box(page, "Input").inputValue()).boards.length).toBe(count);
  }
});

test("earlier test input is restored with its seed, and so is the user's own text", slow, async ({ page }) => {
  await paste(page, "Input", UVA);
  for (let seed = 1; seed <= 11; seed++) {
    await page.getByLabel("Seed").fill(String(seed));
    await button(page, "Make test input").click();
    await expect(view(page)).toContainText(`from seed “${seed}”`);
  }
  await page.reload();
  for (let seed = 10; seed >= 1; seed--) {
    await button(page, "Restore my text").click();
    await expect(view(page)).toContainText(`from seed “${seed}”`);
  }
  await button(page, "Restore my text").click();
  await expect(box(page, "Input")).toHaveValue(UVA);
});

test("test input follows the selected format, until it is edited", async ({ page }) => {
  const [input, format] = [box(page, "Input"), page.getByLabel("Format")];
  await page.getByLabel("Seed").fill("7");
  await button(page, "Make test input").click();
  await expect(view(page)).toContainText("13 boards judged");
  const uva = await input.inputValue();
  await paste(page, "Your output", judge(uva, { format: "uva" }).output);

  await format.selectOption("scoi");
  await expect(view(page)).toContainText("10 boards judged. Test input from seed “7”.");
  await expect(input).toHaveValue(/^10\n([01*]{5}\n){50}$/);
  await expect(view(page)).toContainText("Your output was for the earlier input.");
  await format.selectOption("uva");
  await expect(input).toHaveValue(uva);
  await expect(view(page)).toContainText("Your output matches.");

  await input.press("ControlOrMeta+End");
  await input.press("Enter");
  await format.selectOption("scoi");
  await expect(box(page, "Expected output")).toHaveValue(judge(uva, { format: "scoi" }).output);
  await expect(input).toHaveValue(`${uva}\n`);
});

test("the user's texts survive generating test input, an edit of it, and a reload", async ({ page }) => {
  await paste(page, "Input", UVA);
  await paste(page, "Your output", "mine");
  await page.getByLabel("Format").selectOption("lightoj");
  await button(page, "Make test input").click();
  await expect(view(page)).toContainText("10 boards judged");
  await box(page, "Input").press("ControlOrMeta+End");
  await box(page, "Input").press("x");
  const edited = await box(page, "Input").inputValue();
  await page.reload();
  await expect(box(page, "Input")).toHaveValue(edited);
  await expect(page.getByLabel("Format")).toHaveValue("lightoj");

  await button(page, "Restore my text").click();
  await expect(box(page, "Input")).toHaveValue(UVA);
  await expect(box(page, "Your output")).toHaveValue("mine");
  await expect(page.locator(".findings")).toBeVisible();
  await button(page, "Restore my text").click();
  await expect(box(page, "Input")).toHaveValue(edited);
});

test("every input and output survives a reload and a change of view, each in its own format", async ({ page }) => {
  const texts = async () => [await box(page, "Input").inputValue(), await box(page, "Your output").inputValue()];
  await paste(page, "Input", SCOI);
  for (const output of ["5\n-1\n", "7\n-1\n"]) await paste(page, "Your output", output);
  await openFile(page, Buffer.from(SPACED));
  await button(page, "UVa 10422, Kattis").click();
  await paste(page, "Your output", UVA_OUTPUT);
  for (const name of ["Play", "Judge"]) await page.getByRole("link", { name, exact: true }).click();
  await expect(result(page)).toContainText("Your output matches.");
  for (const [input, output, finding] of [
    [SCOI, "7\n-1\n", "Your output matches."],
    [SCOI, "5\n-1\n", "Case 1 is wrong"],
    [SPACED, UVA_OUTPUT, "Your output matches."],
  ]) {
    await page.reload();
    await button(page, "Restore my text").click();
    await expect.poll(texts).toEqual([input, output]);
    await expect(result(page)).toContainText(finding);
  }
});

test("a text that is too large to keep is reported before and after a reload, and costs no other", async ({ page }) => {
  await paste(page, "Input", SCOI);
  await openFile(page, Buffer.from(UVA + "\n".repeat(5 << 20)));
  await expect(result(page)).toContainText("are too large to keep");
  await page.reload();
  await expect(result(page)).toContainText("were too large to keep");
  await expect(box(page, "Input")).toHaveValue("");
  await button(page, "Restore my text").click();
  await expect(box(page, "Input")).toHaveValue(SCOI);
});

test("opens the texts and the format that release 4d6b268 stored", async ({ page }) => {
  const pairs = [
    { input: SPACED, yours: "7\n-1\n", answered: SCOI, made: { format: "uva", seed: "s", isEdited: false } },
    { input: SCOI, yours: "7\n-1\n" },
  ];
  const stored = JSON.stringify({ pairs, chosen: "exact" });
  await page.evaluate((value) => sessionStorage.setItem("knights-puzzle-judge", value), stored);
  await page.reload();
  await expect(result(page)).toContainText(/from seed “s”.*for the earlier input/s);
  await button(page, "Restore my text").click();
  await expect(box(page, "Input")).toHaveValue(SCOI);
  await expect(box(page, "Expected output")).toHaveValue("7\n18\n");
});

test("Undo does not replay an edit on a text that came later", async ({ page }) => {
  const input = box(page, "Input");
  await paste(page, "Input", UVA);
  for (const key of ["ControlOrMeta+a", "Delete"]) await input.press(key);
  await openFile(page, Buffer.from(SCOI));
  await expect(input).toHaveValue(SCOI);
  await input.press("ControlOrMeta+z");
  await expect(input).toHaveValue(SCOI);
});

test("when storage is blocked, it works and says that a reload would lose the texts", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    }),
  );
  await page.reload();
  await paste(page, "Input", UVA);
  await expect(box(page, "Expected output")).toHaveValue(UVA_OUTPUT);
  await expect(view(page)).toContainText("they will be lost if you reload");
});

for (const [lang, colorScheme, width, cause] of [
  ["en", "light", 1280, "The count is 3"],
  ["zh", "dark", 320, "开头写的个数是 3"],
]) {
  test(`is accessible and fits: ${lang}, ${colorScheme}, ${width} pixels`, slow, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${server.site}#view=judge&lang=${lang}`);
    const areas = page.getByRole("textbox").and(page.locator("textarea"));
    await areas.first().fill(`3\n${ROWS}`);
    await expect(view(page)).toContainText(cause);
    await expectAccessible(page);
    await areas.first().fill(`${SPACED.slice(2).repeat(11)}Output`);
    await areas.nth(1).fill(`Solvable in 8 move(s).\n${UVA_OUTPUT}${"x".repeat(300)}`);
    await expect(page.locator(".differing").first()).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await brokenWords(page)).toEqual([]);

    await page.locator("judge-view form input").fill("9".repeat(200));
    await page.locator("judge-view form button").click();
    await expect(view(page)).toContainText("9".repeat(200));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
