// `npm run bench [SEED]`: the built wasm in Node against the native baselines, as Markdown.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import type { Case, Plan, Result } from "../benches/measure.mjs";
import { GOAL } from "../www/api/types.js";
import { SAMPLE } from "../www/game/presets.js";
import "./build.js";
import { output } from "./shell.js";
import { toolRows } from "./tools.js";

interface Row extends Case {
  /** These are NaN where they were not measured. */
  baseline: number;
  coldNodes: number;
  warmNodes: number;
}

const sets: Record<string, Row[]> = {};
for (const [set = "", board = "", goal = "", ...figures] of toolRows("bench")) {
  const [distance = NaN, baseline = NaN, coldNodes = NaN, warmNodes = NaN] = figures.map(Number.parseFloat);
  sets[set] ??= [];
  sets[set].push({ board, goal, distance, baseline, coldNodes, warmNodes });
}
const { fifteen = [], random = [], farthest = [], goals = [], pairs = [], crowd = [] } = sets;
const sample: Case = { board: SAMPLE, goal: GOAL, distance: 7 };

function measure(cases: Case[], warmUp: Case[] = [], rounds = 1): Result {
  const input = JSON.stringify({ cases, warmUp, rounds } satisfies Plan);
  return JSON.parse(execFileSync(process.execPath, ["benches/measure.mjs"], { input, encoding: "utf8" }));
}

/** The middle one of three runs, by total time. */
function typical(cases: Case[], warmUp: Case[] = []): number[] {
  return [0, 1, 2].map(() => measure(cases, warmUp).micros).sort((a, b) => mean(a) - mean(b))[1] ?? [];
}

function mean(values: number[]): number {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.reduce((sum, value) => sum + value, 0) / known.length;
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const mebibytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;
const baselineOf = (rows: Row[]): number => mean(rows.map((row) => row.baseline));

function duration(micros: number): string {
  if (micros >= 1e6) return `${figure(micros / 1e6)} s`;
  return micros >= 1e3 ? `${figure(micros / 1e3)} ms` : `${figure(micros)} µs`;
}

function table(header: string[], rows: string[][]): void {
  for (const cells of [header, header.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}

const spread = (micros: number[]): string[] => [0.5, 0.99, 1].map((share) => duration(quantile(micros, share)));

function race(name: string, rows: Row[], micros: number[], nodes: "coldNodes" | "warmNodes"): string[] {
  return [
    `${name} (${figure(rows.length)})`,
    nodes === "warmNodes" ? "warm" : "included",
    duration(baselineOf(rows)),
    duration(mean(micros)),
    `${figure(baselineOf(rows) / mean(micros))}×`,
    ...spread(micros),
    figure(mean(rows.map((row) => row[nodes]))),
  ];
}

/** The warm-up fills the table and lets the engine optimise, on boards other than the timed ones. */
function warmAndCold(name: string, rows: Row[], others: Row[]): string[][] {
  return [race(name, rows, typical(rows, others), "warmNodes"), race(name, rows, typical(rows), "coldNodes")];
}

/** Import and the first answer, with a new process for each board. */
function firstAnswers(name: string, cases: Case[]): string[] {
  const micros = cases.map((only) => measure([only])).map((result) => result.importMicros + mean(result.micros));
  return [`${name} (${cases.length})`, duration(quantile(micros, 0.5)), duration(quantile(micros, 1))];
}

console.error("Timing the wasm\n");
console.log(`${cpus()[0]?.model}, ${cpus().length} cores; Node ${process.version}; ${output("rustc", "--version")}\n`);

table(
  ["Boards", "Set-up", "Baseline", "Mean", "Ratio", "Median", "99th percentile", "Worst", "Nodes"],
  [
    ...warmAndCold("15 moves", fifteen, random),
    ...warmAndCold("Uniformly random", random, [...farthest, ...fifteen]),
    ...warmAndCold("39 moves", farthest, random),
    race("Four other goals", goals, typical(goals), "coldNodes"),
    race("A new random goal each", pairs, measure(pairs).micros, "coldNodes"),
  ],
);

table(
  ["Import and first answer (processes)", "Median", "Worst"],
  [
    firstAnswers("The 7-move sample", Array(15).fill(sample)),
    firstAnswers("A random board", random.slice(0, 51)),
    firstAnswers("A 39-move board", farthest.slice(0, 9)),
    firstAnswers(
      "Another goal's farthest board",
      goals.filter((row, index) => row.goal !== goals[index + 1]?.goal),
    ),
  ],
);

const manyGoals = measure(crowd, pairs);
const manyCalls = measure(random, farthest, 1e6 / random.length);
table(
  ["Wasm memory", "After", "Size"],
  [
    ["Standard goal", "the 7-move sample", mebibytes(measure([sample]).bytes)],
    ["Standard goal", "filling its table", mebibytes(manyCalls.warmBytes)],
    ["Standard goal", "a million more calls", mebibytes(manyCalls.bytes)],
    ["Random goals", `${pairs.length} goals`, mebibytes(manyGoals.warmBytes)],
    ["Random goals", `${figure(crowd.length)} more goals`, mebibytes(manyGoals.bytes)],
  ],
);

table(
  ["File", "Bytes", "Gzipped"],
  ["index.js", "knights-puzzle.js", "knights-search.js"].map((name) => {
    const bytes = readFileSync(`dist/${name}`);
    return [`\`dist/${name}\``, ...[bytes, gzipSync(bytes)].map(({ length }) => length.toLocaleString("en"))];
  }),
);
