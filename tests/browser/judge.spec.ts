import { readFileSync } from "node:fs";
import { judge } from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { expectPosition, makeEngineHoldable, puzzleOf } from "./play-helpers.js";

const ROWS = `${SEVEN}/${EIGHTEEN}/`.replaceAll("/", "\n");
const SCOI = `2\n${ROWS}`;
const UVA = SCOI.replaceAll("*", " ");
const UVA_OUTPUT = "Solvable in 7 move(s).\nUnsolvable in less than 11 move(s).\n";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const view = (page) => page.locator("judge-view");
const selection = (area) =>
  area.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));

async function paste(page, name, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(page, name).press("ControlOrMeta+a");
  await box(page, name).press("ControlOrMeta+v");
}

async function openFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles({ name: "cases.in", mimeType: "text/plain", buffer });
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(async ({ page, server }) => {
  await makeEngineHoldable(page);
  await page.goto(`${server.site}#view=judge`);
});

test("a pasted file is judged in its own format, which can be changed", async ({ page }) => {
  await paste(page, "Input", UVA);
  await expect(box(page, "Expected output")).toHaveValue(UVA_OUTPUT);
  await expect(page.getByRole("row").nth(2).getByRole("cell")).toContainText(["", "Unsolvable", "18", ""]);
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(UVA_OUTPUT);
  expect(await saved(page, "Download")).toBe(UVA_OUTPUT);

  await page.getByLabel("Format").selectOption("exact");
  await expect(box(page, "Expected output")).toHaveValue("7\n18\n");
  await paste(page, "Input", SCOI);
  await expect(box(page, "Expected output")).toHaveValue("7\n-1\n");
  await expect(page.getByLabel("Format")).toHaveValue("scoi");

  await page.getByRole("button", { name: "Play case 2" }).click();
  await expectPosition(puzzleOf(page), EIGHTEEN);
  await page.goBack();
  await expect(box(page, "Input")).toHaveValue(SCOI);
});

test("a mangled UTF-16 file is read with a note, and saved in the judge's form", async ({ page }) => {
  const mangled = `\ufeffSample Input\n\n11111\n0111\n00111\n00001\n00000\n\n${SEVEN}`.replaceAll("\n", "\r\n");
  await openFile(page, Buffer.from(mangled, "utf16le"));
  await expect(view(page)).toContainText("Line 4: This row has four cells, so e4");
  const second = "10110\n01 11\n10111\n01001\n00000\n";
  expect(await saved(page, "Save input")).toBe(`2\n11111\n0111 \n00111\n00001\n00000\n${second}`);
  expect(await saved(page, "Save case 2")).toBe(`1\n${second}`);
});

test("dropped files are compared, and the first difference is explained", async ({ page }) => {
  for (const [name, text] of [
    ["Expected output", UVA],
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
    [UVA_OUTPUT.replace("7", "8"), "Case 1 is the first that differs. The number is off", "8"],
    [UVA_OUTPUT.replace("11", "10"), "Case 2 is the first that differs. The wording is off", "0"],
    [UVA_OUTPUT.replace("\n", " \u200b\n"), "Only spaces", "·⟨U+200B⟩"],
    [`${UVA_OUTPUT}<b>done</b>`, "Line 3 is one too many", "<b>done</b>"],
  ]) {
    await box(page, "Your output").fill(yours);
    await expect(view(page)).toContainText(word);
    await expect(page.locator("mark").last()).toHaveText(marked);
  }
});

test("an error selects its place and leaves the text alone, but not under a typist", async ({ page }) => {
  const [input, damaged] = [box(page, "Input"), `样例 😀\n${SCOI.replace("01010", "01O10")}`];
  await openFile(page, Buffer.from(damaged.replaceAll("\n", "\r\n")));
  await expect(view(page)).toContainText('Line 11, column 3: "O"');
  await expect.poll(() => selection(input)).toBe("O");
  await expect(input).toHaveValue(damaged);

  await page.keyboard.type("x");
  await expect(view(page)).toContainText('"x" is no cell');
  expect(await selection(input)).toBe("");
  await button(page, "Show the place").click();
  await expect.poll(() => selection(input)).toBe("x");
  await page.keyboard.type("0");
  await expect(box(page, "Expected output")).toHaveValue("7\n-1\n");
});

test("100,000 boards: a deep fault is mended in place, and the table is paged", async ({ page }) => {
  const long = `100000\n${ROWS.repeat(40_000)}${ROWS.replace("*", "?")}${ROWS.repeat(9999)}`;
  await paste(page, "Input", long.replaceAll("\n", "\r\n"));
  await expect(view(page)).toContainText("Line 400003, column 3");
  await expect.poll(() => selection(box(page, "Input"))).toBe("?");
  await page.keyboard.type("*");
  await expect(view(page)).toContainText("100,000 boards judged");
  expect((await box(page, "Input").inputValue()).length).toBeLessThan(10_000);
  expect(await saved(page, "Save input")).toBe(long.replace("?", "*"));

  await expect(page.getByRole("row")).toHaveCount(21);
  await page.getByLabel("Go to case").fill("99990");
  await page.getByLabel("Go to case").press("Enter");
  await expect(page.getByRole("row").last()).toContainText(/100000.*-1\s*18/s);
  await button(page, "Previous cases").click();
  await expect(view(page)).toContainText("99,961–99,980 of 100,000");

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
  await button(page, "Judge").click();
  await expect(box(page, "Expected output")).toHaveValue("7\n-1\n");
});

test("Make test input writes a seeded file, and the user's own text can be brought back", async ({ page }) => {
  await paste(page, "Input", UVA);
  await expect(view(page)).toContainText("2 boards judged");
  await page.getByLabel("Seed").fill("7");
  await button(page, "Make test input").click();
  await expect(view(page)).toContainText("13 boards judged. Test input from seed “7”.");
  const made = await box(page, "Input").inputValue();
  expect(made).toMatch(/^13\n1111 \n01111\n00011\n01001\n00000\n/);
  await expect(box(page, "Expected output")).toHaveValue(judge(made, { format: "uva" }).output);
  await button(page, "Bring back my text").click();
  await expect(box(page, "Input")).toHaveValue(UVA);
});

for (const [lang, colorScheme, width, cause] of [
  ["en", "light", 1280, "The count is 3"],
  ["zh", "dark", 320, "开头写的个数是 3"],
]) {
  test(`is accessible and fits: ${lang}, ${colorScheme}, ${width} pixels`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${server.site}#view=judge&lang=${lang}`);
    const areas = page.getByRole("textbox").and(page.locator("textarea"));
    await areas.first().fill(`3\n${ROWS}`);
    await expect(view(page)).toContainText(cause);
    await expectAccessible(page);
    await areas.first().fill(`${UVA.slice(2).repeat(11)}Output`);
    await areas.last().fill("Solvable in 8 move(s).");
    await expect(page.locator(".differing")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
