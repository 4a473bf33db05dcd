// Checks on values that never reach the core, such as an element's attributes. They refuse as the core would.
import { PuzzleError } from "./error.js";

/** `value`, if it is a whole number or `Infinity`, from `min` up to any `max`. */
export function wholeNumber(name: string, value: unknown, min = 0, max: number | null = null): number {
  if (typeof value === "number" && Math.trunc(value) === value && value >= min && value <= (max ?? value)) return value;
  const message = `"${name}" must be a whole number${max === null ? `, ${min} or more` : ` from ${min} to ${max}`}.`;
  throw new PuzzleError({ code: "option", message, details: { kind: "option-range", name, min, max } });
}

/** The number that `text` writes in digits alone, or else NaN. */
export function readNumber(text: string): number {
  return /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
}

/** `value`, if it is among the `choices`. */
export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  const message = `"${name}" must be one of ${choices.join(", ")}.`;
  throw new PuzzleError({ code: "option", message, details: { kind: "option-choice", name, choices: [...choices] } });
}
