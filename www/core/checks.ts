// Validates values that never reach the core, such as an element's attributes. The errors match the core's.
import { PuzzleError } from "./error.js";

/** Returns `value` if it is a whole number or `Infinity`, at least `min` and at most `max`. Otherwise throws. */
export function wholeNumber(name: string, value: unknown, min = 0, max: number | null = null): number {
  if (typeof value === "number" && Math.trunc(value) === value && value >= min && value <= (max ?? value)) return value;
  const message = `"${name}" must be a whole number${max === null ? `, ${min} or more` : ` from ${min} to ${max}`}.`;
  throw new PuzzleError({ code: "option", message, details: { kind: "option-range", name, min, max } });
}

/** Parses a text that has only digits. Anything else gives NaN. */
export function readNumber(text: string): number {
  return /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
}

/** Returns `value` if it is one of the `choices`. Otherwise throws. */
export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  const message = `"${name}" must be one of ${choices.join(", ")}.`;
  throw new PuzzleError({ code: "option", message, details: { kind: "option-choice", name, choices: [...choices] } });
}
