// Judges' files: reading them, answering them, and making boards for them.

import type { GenerateOptions, JudgeOptions } from "../core/judge-tasks.js";
import { finish } from "../core/tasks.js";
import { withCore } from "../core/wasm.js";
import type { Judged, Parsed } from "../generated/core.js";

export type { Case, Format, Judged, Parsed } from "../generated/core.js";

export type { GenerateOptions, JudgeOptions };

/** Every board of a text in the canonical form, with notes on what was left out or restored. */
export function parse(text: string, options?: Pick<JudgeOptions, "trimmed">): Parsed {
  return withCore((core) => core.parse(text, options));
}

/** What a correct program prints for an input file. */
export function judge(text: string, options?: JudgeOptions): Judged {
  return withCore((core) => finish(core, "judge", text, options));
}

/** A board exactly `distance` moves from the standard goal. */
export function generate(options: GenerateOptions): string {
  return withCore((core) => finish(core, "generate", options));
}
