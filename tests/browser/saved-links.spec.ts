// Links, tags and pasted boards open the puzzle that they give, or say why not.
import { neighbors, solve } from "../../dist/index.js";
import { EIGHTEEN, SEVEN } from "../boards.js";
import { expect, test } from "./fixtures.js";
import {
  button,
  expectPosition,
  fieldsOf,
  openTool,
  paste,
  pickPreset,
  playSquares,
  puzzleOf,
  recordEvents,
} from "./play-helpers.js";
import { linked, statusOf, visit } from "./saved-helpers.js";

const GUEST = { board: "11110/11100/11*00/11000/10000", goal: "00001/00011/00*11/00111/01111" };

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("after The 7th Guest a pasted board is for the standard goal, except in Enter my position", async ({
  page,
  server,
}) => {
  await page.goto(`${server.site}#${new URLSearchParams(GUEST)}`);
  await paste(page, EIGHTEEN);
  await button(page, "Solve").click();
  await expect(statusOf(page)).toContainText("Shortest solution: 18 moves");

  await page.goBack();
  const halfway = solve(GUEST.board, { goal: GUEST.goal }).moves[14].board;
  const dialog = await openTool(page, "Enter my position");
  await paste(page, halfway.replace("0", "1"));
  await expect(dialog.getByRole("alert")).toContainText("13 black");
  await paste(page, halfway);
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  await button(dialog, "Show the moves").click();
  await expect(statusOf(page)).toContainText("Shortest solution: 21 moves");
});

test("a pasted board with a row of four cells asks which square is empty", async ({ page, server }) => {
  await page.goto(server.site);
  await paste(page, EIGHTEEN.replace("*", "").replaceAll("/", "\n"));
  const choices = page.getByRole("group", { name: "Which square is empty?" });
  await expect(choices.getByRole("button")).toHaveText(["a4", "b4", "c4", "d4", "e4"]);
  await expectPosition(puzzleOf(page), SEVEN);
  await button(choices, "d4").click();
  await expectPosition(puzzleOf(page), EIGHTEEN);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Copy link leaves out the query string, and the address does not need history.back()", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    history.back = () => {};
  });
  await page.goto(`${server.site}?utm_source=mail&token=secret`);
  await button(await openTool(page, "Share"), "Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${server.site}#board=${linked(SEVEN)}`);
  await page.keyboard.press("Escape");
  await playSquares(page, ["e5"]);
  expect(fieldsOf(page).moves).toBe("e5");

  // That move was written to the closed dialog's entry, which the next puzzle reuses.
  await pickPreset(page, "Judges' sample (18)");
  await expectPosition(puzzleOf(page), EIGHTEEN);
  await page.goBack();
  await expectPosition(puzzleOf(page), solve(SEVEN).moves[0].board);
  expect(fieldsOf(page).moves).toBe("e5");
});

test("a link that gives a board under the wrong name says so, in the site and in an iframe", async ({
  page,
  server,
}) => {
  const board = linked(EIGHTEEN);
  for (const [link, name] of [
    [`#bord=${board}`, "bord"],
    [`#board=${board}&gaol=${SEVEN}`, "gaol"],
    [`?board=${board}#`, "?board"],
    [`#${board}`, board],
    ["#board=", "board"],
    [`#board=${board}&goal=`, "goal"],
    [`#board=${board}&mode=chalenge`, "mode"],
  ]) {
    for (const view of ["play", "embed"]) {
      await visit(page, `${server.site}${link}&view=${view}`);
      await expect(page.getByRole("alert"), `${link} in ${view}`).toContainText(name);
    }
  }
  await visit(page, `${server.site}?utm_source=mail#Board=${board}&MODE=Challenge&ref=1&View=Play`);
  await expectPosition(puzzleOf(page), EIGHTEEN);
  await expect(button(page, "Hint")).toBeHidden();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a tag that gives a board under the wrong name shows an error and no board", async ({ page, server }) => {
  await recordEvents(page);
  const open = (attributes) =>
    page.goto(server.page(`<script src="/knights-puzzle.js"></script><knights-puzzle ${attributes}></knights-puzzle>`));
  for (const [attributes, name] of [
    [`bord="${EIGHTEEN}"`, "bord"],
    [`board="${EIGHTEEN}" gaol="${SEVEN}" lang="zh"`, "gaol"],
    ['board=""', "board"],
    ['goal=""', "goal"],
  ]) {
    await open(attributes);
    await expect(page.getByRole("alert")).toContainText(name);
    await expect(page.locator("[data-square]")).toHaveCount(0);
    expect(await page.evaluate(() => window.events.map(([type]) => type))).toEqual(["knights-error"]);
  }
  await open(`board="${EIGHTEEN}" mode="Challenge" data-answer="${SEVEN}" title="${SEVEN}" size="big"`);
  const [move] = neighbors(EIGHTEEN);
  await playSquares(page, [move.from]);
  await expectPosition(puzzleOf(page), move.board);
  await expect(button(page, "Hint")).toBeHidden();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
