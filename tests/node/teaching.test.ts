// Runs the homework script in docs/teaching.md.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkHeuristic } from "../../dist/index.js";

const manual = readFileSync("docs/teaching.md", "utf8").replaceAll("\r\n", "\n");
const [, program] = manual.match(/^```python\n(.*?)^```/ms);
const [, args, printed] = manual.match(/^\$ knights-puzzle (list .*) \| python3 check\.py\n(.*)/m);

const python = ["python3", "python"].find((name) => spawnSync(name, ["-c", "f''"]).status === 0);
const options = { skip: python ? false : "Python 3 is not installed" };

function run(source) {
  const input = execFileSync(process.execPath, ["dist/cli.js", ...args.split(" ")], { maxBuffer: 1 << 26 });
  const { stdout, stderr } = spawnSync(python, ["-c", source], { input, encoding: "utf8" });
  return (stdout + stderr).trim();
}

test("the homework script's output matches the manual and checkHeuristic", options, () => {
  const { board, estimate, distance } = checkHeuristic("floor(1.2 * misplaced)", { limit: 10 }).overestimate;
  assert.equal(run(program), printed);
  assert.equal(printed, `Not admissible: h = ${estimate} on ${board}, which takes ${distance} moves`);
});

test("an admissible answer to the exercise passes", options, () => {
  const { boards } = checkHeuristic("misplaced", { limit: 10 });
  assert.equal(run(program.replace("* 6 // 5", "")), `No overestimate on these ${boards} boards`);
});

test("the formula that the lab starts with does not answer the homework, and the manual's hint does", () => {
  const [start, parity] = ["max(jumps, gap)", "gap + 2 * ceil(max(jumps - gap, 0) / 2)"];
  assert.ok(manual.replace(/\n> /g, " ").includes(`at least 0.4 above that of \`${start}\``));
  const [before, after] = [start, parity].map((formula) => checkHeuristic(formula, { limit: 10 }));
  assert.equal(after.overestimates, 0);
  assert.ok(after.mean >= before.mean + 0.4);
});
