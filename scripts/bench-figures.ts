// The benchmark's measurements in Node, and their formatting.
import { execFileSync } from "node:child_process";
import type { Plan, Result } from "../benches/measure.mjs";

/** Runs a plan in a new process. */
export function measure(plan: Plan): Result {
  const input = JSON.stringify(plan);
  return JSON.parse(execFileSync(process.execPath, ["benches/measure.mjs"], { input, encoding: "utf8" }));
}

export function mean(values: number[]): number {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.reduce((sum, value) => sum + value, 0) / known.length;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function duration(micros: number): string {
  if (micros >= 1e6) return `${figure(micros / 1e6)} s`;
  return micros >= 1e3 ? `${figure(micros / 1e3)} ms` : `${figure(micros)} µs`;
}

/** Prints a Markdown table, padded as in the manual. */
export function table(header: string[], rows: string[][]): void {
  const widths = header.map((_, column) => Math.max(3, ...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  for (const cells of [header, widths.map((width) => "-".repeat(width)), ...rows]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  }
  console.log();
}
