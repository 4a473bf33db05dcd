// What earlier releases stored, and storage that is full, blocked or damaged.
import { neighbors, solve } from "../../dist/index.js";
import { EIGHTEEN, GOAL, SEVEN } from "../boards.js";
import { expect, test } from "./fixtures.js";
import { button, expectPosition, pickPreset, playSquares, puzzleOf, squaresOf } from "./play-helpers.js";
import { expectListed, linked, openListed, statusOf, storedRecords, visit } from "./saved-helpers.js";

const SHORT = solve(SEVEN).moves;
const SAMPLE = "#board=10110/01_11/10111/01001/00000";
const warning = (page) => page.getByRole("alert").filter({ hasText: "cannot save" });

/** Replaces the contents of `localStorage`, and visits the site. */
async function visitWith(page, server, values) {
  await page.goto(server.page(""));
  await page.evaluate((values) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  }, values);
  await page.goto(server.site);
}

// Each value was written by the site built from 4d6b268. Add to this list, and never change an entry.
const RELEASED_GAMES = [
  [`${SAMPLE}&moves=e5d3b2&at=2`, SHORT[1].board, "b2→d3", /2 moves so far/],
  [`${SAMPLE}&moves=e5&assisted=1`, SHORT[0].board, "e5→c4", /1 move with help so far/],
  [`${SAMPLE}&moves=e5d3b2c4a3b5c3&at=2&solution=1&assisted=1`, SHORT[1].board, "move 2 of 6", /2 moves with help/],
  [`${SAMPLE}&moves=e5d3b2c4a3b5c3`, GOAL, "fewest possible", /Solved in 7 moves\s*$/],
  [`${SAMPLE}&moves=e5d3b2c4a3b5c3&assisted=1`, GOAL, "with help", /Solved in 7 moves with help/],
  ["#board=01111/01111/00011/00_11/00000&seed=ksq93", "01111/01111/00011/00*11/00000", "ksq93", /0 moves/],
  [
    "#board=11110/11100/11_00/11000/10000&goal=00001/00011/00_11/00111/01111&moves=b5",
    "1*110/11100/11100/11000/10000",
    "Enter my position",
    /The 7th Guest\s+1 move so far/,
  ],
  [`${SAMPLE}&moves=e5&at=0&mode=challenge&marks=b5%20e5&arrows=e5c4&case=2`, SEVEN, "Case 2", /0 moves/],
];

test("the game that format version 3 stored opens whole, and outlasts another puzzle", async ({ page, server }) => {
  for (const [value, position, text, listed] of RELEASED_GAMES) {
    await visitWith(page, server, { "knights-puzzle-game": value });
    await expectPosition(puzzleOf(page), position);
    await expect(page.getByRole("main")).toContainText(text);

    await page.goto(`${server.site}#board=${EIGHTEEN}`);
    await playSquares(page, squaresOf(EIGHTEEN).slice(0, 1));
    await visit(page, server.site);
    await expectListed(page, [/18-move puzzle/, listed]);
    await openListed(page, listed.source.includes("Guest") ? /Guest/ : /^Puzzle/);
    await expect(page).toHaveURL(server.site + value.replace("&assisted=1", ""));
  }
});

test("a game continued from format version 3 keeps its help, and is not replaced by the old value", async ({
  page,
  server,
}) => {
  await visitWith(page, server, { "knights-puzzle-game": RELEASED_GAMES[1][0], "knights-puzzle-distance": "8" });
  await playSquares(page, squaresOf(SEVEN).slice(1));
  await visit(page, server.site);
  await expectPosition(puzzleOf(page), GOAL);
  await expect(statusOf(page)).toContainText("with help");
  await expect(page.getByText("Level 8").first()).toBeVisible();
});

test("a record as this release writes it opens whole", async ({ page, server }) => {
  const record =
    `{"start":"${SEVEN}","goal":"${GOAL}","games":[{"moves":"e5d3","at":1,"fields":{"seed":"abc"}},{"moves":"a5","at":1}],` +
    '"assisted":true,"unaidedWins":["e5d3b2c4a3b5c3"],"best":{"moves":7,"assisted":false},"fewest":7,"played":1700000000000}';
  await visitWith(page, server, { [`knights-puzzle-record:${SEVEN}:${GOAL}`]: record });
  await expectPosition(puzzleOf(page), SHORT[0].board);
  await expect(page.getByRole("main")).toContainText("abc");
  await expect(button(page, "Resume saved game (1 move)")).toBeVisible();
  await expectListed(page, [/7-move puzzle\s+Solved in 7 moves\s+1 move so far/]);
});

test("a damaged value costs no other record, and its puzzle can be played again", async ({ page, server }) => {
  for (const board of [EIGHTEEN, SEVEN]) {
    await page.goto(`${server.site}#board=${board}`);
    await playSquares(page, squaresOf(board).slice(0, 2));
  }
  const records = await storedRecords(page);
  const key = Object.keys(records).find((key) => key.includes(SEVEN));
  const changed = (change) => JSON.stringify({ ...JSON.parse(records[key]), ...change });
  for (const damaged of [
    records[key].slice(0, 60),
    "null",
    changed({ games: [] }),
    changed({ games: [{ moves: "a1a1", at: 2 }] }),
    changed({ games: [{ moves: "e5", at: 2 }] }),
    changed({ games: [{ moves: "e5", at: 1, solution: 0 }] }),
    changed({ games: [{ moves: "e5", at: 1, fields: { seed: 5 } }] }),
    changed({ start: EIGHTEEN }),
    changed({ unaidedWins: null }),
    changed({ best: "7" }),
  ]) {
    const others = { "knights-puzzle-game": `#board=${linked(SEVEN)}&moves=a1a1`, "knights-puzzle-distance": "{" };
    await visitWith(page, server, { ...records, ...others, [key]: damaged });
    await expectPosition(puzzleOf(page), solve(EIGHTEEN).moves[1].board);
    await expectListed(page, [/18-move puzzle\s+2 moves so far/]);
  }
  await page.goto(`${server.site}#board=${SEVEN}`);
  await playSquares(page, ["e5"]);
  await page.reload();
  await expectListed(page, [/1 move so far/, /2 moves so far/]);
});

function block() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Refused", "SecurityError");
    },
  });
}

function fill() {
  for (let length = 1 << 22, count = 0; length >= 1; count++) {
    try {
      localStorage.setItem(count, "x".repeat(length));
    } catch {
      length >>= 1;
    }
  }
}

for (const [name, prepare] of Object.entries({ blocked: block, full: fill })) {
  test(`with storage ${name} the site plays, and says once that it cannot save`, async ({ page, server }) => {
    await page.addInitScript(prepare);
    await page.goto(server.site);
    await playSquares(page, ["e5"]);
    await expect(warning(page)).toHaveCount(1);
    await button(warning(page), "Dismiss").click();
    await playSquares(page, squaresOf(SEVEN).slice(1));
    await expect(page.getByText("Level 8").first()).toBeVisible();
    await pickPreset(page, "Judges' sample (18)");
    await playSquares(page, squaresOf(EIGHTEEN).slice(0, 1));
    await expectListed(page, [/1 move so far/, /Solved in 7 moves\s*$/]);
    await expect(warning(page)).toHaveCount(0);
  });
}

test("full storage keeps the games that are already in it", async ({ page, server }) => {
  await page.goto(server.site);
  await playSquares(page, ["e5"]);
  await page.evaluate(fill);
  await page.goto(`${server.site}#board=${EIGHTEEN}`);
  await playSquares(page, squaresOf(EIGHTEEN).slice(0, 1));
  await expect(warning(page)).toBeVisible();
  await visit(page, server.site);
  await expectPosition(puzzleOf(page), SHORT[0].board);
});

test("the latest 500 records are kept", async ({ page, server }) => {
  const boards = new Set([SEVEN]);
  for (const board of boards) if (boards.size < 520) for (const move of neighbors(board)) boards.add(move.board);
  const [, ...starts] = boards;
  const keyOf = (start) => `knights-puzzle-record:${start}:${GOAL}`;
  const recordOf = (start, played) =>
    JSON.stringify({ start, goal: GOAL, games: [{ moves: "", at: 0 }], assisted: true, unaidedWins: [], played });
  await visitWith(
    page,
    server,
    Object.fromEntries(starts.map((start, age) => [keyOf(start), recordOf(start, 1000 - age)])),
  );
  await page.goto(`${server.site}#board=${SEVEN}`);
  await playSquares(page, ["e5", "d3"]);
  expect(Object.keys(await storedRecords(page)).sort()).toEqual([...boards].slice(0, 500).map(keyOf).sort());
});

test("persistent storage is requested once, after the first save", async ({ page, server }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  await page.goto(`${server.site}#moves=e5`);
  await expect(puzzleOf(page).locator("[part=fewest]")).toHaveText("7");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await playSquares(page, ["d3", "b2"]);
  expect(await page.evaluate(() => window.requests)).toBe(1);
});
