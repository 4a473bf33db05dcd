// The benchmark's tables for the built package, against the native baselines.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import type { Case } from "../benches/measure.mjs";
import { GOAL } from "../www/core/types.js";
import { PRESETS, SAMPLE } from "../www/game/presets.js";
import { duration, figure, mean, measure, quantile, table } from "./bench-figures.js";
import { heuristicsTable } from "./bench-heuristics.js";
import { pageTable } from "./bench-page.js";
import { output } from "./shell.js";
import { toolRows } from "./tools.js";

interface Row extends Case {
  /** These are NaN where they were not measured. */
  baseline: number;
  coldNodes: number;
  warmNodes: number;
}

const api: typeof import("../www/api/index.js") = await import(new URL("../dist/index.js", import.meta.url).href);

const sets: Record<string, Row[]> = {};
for (const [set = "", board = "", goal = "", ...figures] of toolRows("bench")) {
  const [distance = NaN, baseline = NaN, coldNodes = NaN, warmNodes = NaN] = figures.map(Number.parseFloat);
  sets[set] ??= [];
  sets[set].push({ board, goal, distance, baseline, coldNodes, warmNodes });
}
const { fifteen = [], random = [], farthest = [], goals = [], pairs = [], crowd = [] } = sets;
const sample: Case = { board: SAMPLE, goal: GOAL, distance: 7 };

/** 24 boards, spread evenly over these distances. */
function between(least: number, most: number): Case[] {
  return Array.from({ length: 24 }, (_, index) => {
    const distance = least + Math.floor((index * (most - least + 1)) / 24);
    return { board: api.generate({ distance, seed: `${process.argv[2] ?? 1}:${index}` }), goal: GOAL, distance };
  });
}

/** The time from before the import to the end of one `solve`, in a new process for each case. */
function firstAnswers(name: string, cases: Case[]): string[] {
  const waits = cases.map((only) => {
    const { importMicros, micros } = measure({ cases: [only], solves: true });
    return importMicros + mean(micros);
  });
  return [`${name} (${cases.length})`, ...[0.5, 1].map((share) => duration(quantile(waits, share)))];
}

/** The middle one of three runs, by total time. */
function medianRun(cases: Case[], warmUp: Case[] = []): number[] {
  return [0, 1, 2].map(() => measure({ cases, warmUp }).micros).sort((a, b) => mean(a) - mean(b))[1] ?? [];
}

const mebibytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;
const baselineOf = (rows: Row[]): number => mean(rows.map((row) => row.baseline));

const quantiles = (micros: number[]): string[] => [0.5, 0.99, 1].map((share) => duration(quantile(micros, share)));

function comparisonRow(name: string, rows: Row[], micros: number[], nodes: "coldNodes" | "warmNodes"): string[] {
  return [
    `${name} (${figure(rows.length)})`,
    nodes === "warmNodes" ? "warm" : "included",
    duration(baselineOf(rows)),
    duration(mean(micros)),
    `${figure(baselineOf(rows) / mean(micros))}×`,
    ...quantiles(micros),
    figure(mean(rows.map((row) => row[nodes]))),
  ];
}

/** The warm-up fills the table and lets the engine optimise, on boards other than the timed ones. */
function warmAndCold(name: string, rows: Row[], others: Row[]): string[][] {
  return [
    comparisonRow(name, rows, medianRun(rows, others), "warmNodes"),
    comparisonRow(name, rows, medianRun(rows), "coldNodes"),
  ];
}

console.error("Timing the wasm\n");
console.log(`${cpus()[0]?.model}, ${cpus().length} cores; Node ${process.version}; ${output("rustc", "--version")}\n`);

const farthestOfGoals = goals.filter((row, index) => row.goal !== goals[index + 1]?.goal);
table(
  ["First answer", "Median", "Worst"],
  [
    firstAnswers("5 to 12 moves", between(5, 12)),
    firstAnswers("13 to 19 moves", between(13, 19)),
    firstAnswers("20 to 28 moves", between(20, 28)),
    firstAnswers("29 to 33 moves", between(29, 33)),
    firstAnswers("34 to 39 moves", between(34, 39)),
    firstAnswers("The 7th Guest", Array(5).fill({ ...PRESETS.guest, distance: 36 })),
    firstAnswers("Another goal's farthest board", farthestOfGoals),
  ],
);

table(...(await pageTable(api)));

table(
  ["Boards", "Set-up", "Baseline", "Mean", "Ratio", "Median", "99th percentile", "Worst", "Nodes"],
  [
    ...warmAndCold("15 moves", fifteen, random),
    ...warmAndCold("Uniformly random", random, [...farthest, ...fifteen]),
    ...warmAndCold("39 moves", farthest, random),
    comparisonRow("Four other goals", goals, medianRun(goals), "coldNodes"),
    comparisonRow("A new random goal each", pairs, measure({ cases: pairs }).micros, "coldNodes"),
  ],
);

const manyGoals = measure({ cases: crowd, warmUp: pairs });
const manyCalls = measure({ cases: random, warmUp: farthest, rounds: 1e6 / random.length });
table(
  ["Wasm memory", "After", "Size"],
  [
    ["Standard goal", "the 7-move sample", mebibytes(measure({ cases: [sample] }).bytes)],
    ["Standard goal", "filling its table", mebibytes(manyCalls.warmBytes)],
    ["Standard goal", "a million more calls", mebibytes(manyCalls.bytes)],
    ["Random goals", `${pairs.length} goals`, mebibytes(manyGoals.warmBytes)],
    ["Random goals", `${figure(crowd.length)} more goals`, mebibytes(manyGoals.bytes)],
  ],
);

table(
  ["File", "Bytes", "Gzipped"],
  ["index.js", "solver.js", "knights-puzzle.js", "knights-search.js"].map((name) => {
    const bytes = readFileSync(`dist/${name}`);
    return [`\`dist/${name}\``, ...[bytes, gzipSync(bytes)].map(({ length }) => length.toLocaleString("en"))];
  }),
);

table(...heuristicsTable());
