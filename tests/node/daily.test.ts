import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyPuzzle, isDaily } from "../../www/game/daily.js";
import { GOAL, SWAP } from "../boards.js";

test("a day's puzzle has its local date as the seed, and grows from 6 moves on Monday to 12 on Sunday", () => {
  const week = Array.from({ length: 8 }, (_, day) => dailyPuzzle(new Date(2024, 11, 30 + day, 23, 59)));
  assert.deepEqual(
    week.map(({ distance }) => distance),
    [6, 7, 8, 9, 10, 11, 12, 6],
  );
  assert.deepEqual(
    week.slice(1, 3).map(({ seed }) => seed),
    ["2024-12-31", "2025-01-01"],
  );
});

test("only a date with that day's distance and the standard goal is a day's puzzle", () => {
  assert.ok(isDaily("2025-01-01", GOAL, 8));
  assert.ok(!isDaily("2025-01-01", GOAL, 9));
  assert.ok(!isDaily("2025-01-01", SWAP, 8));
  for (const seed of [undefined, "abc", "2025-02-31"]) assert.ok(!isDaily(seed, GOAL, 6));
});
