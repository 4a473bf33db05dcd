import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { SEVEN, SWAP } from "../boards.js";

/** What each call returns or throws, in a process whose wasm memory is limited to this many 64 KiB pages. */
function outcomes(pages, ...calls) {
  const program = `import { distance, parse, solve, PuzzleError } from ${JSON.stringify(pathToFileURL("dist/index.js"))};
    const outcome = (call) => {
      try { return call() } catch (error) { return [error instanceof PuzzleError, error.code, error.details?.kind] }
    };
    console.log(JSON.stringify([${calls.map((call) => `outcome(() => ${call})`)}]));`;
  const flags = [`--wasm-max-mem-pages=${pages}`, "--input-type=module", "-e", program];
  return JSON.parse(execFileSync(process.execPath, flags));
}

const NO_MEMORY = [true, "unavailable", "wasm-memory"];

test("with no memory to start, a call is unavailable", () => {
  assert.deepEqual(outcomes(2, `distance("${SEVEN}")`, `solve("${SEVEN}")`), [NO_MEMORY, NO_MEMORY]);
});

test("with no memory for the table, a hard board is solved without it", () => {
  assert.deepEqual(outcomes(100, `solve("${SWAP}").distance`, `distance("${SEVEN}")`), [36, 7]);
});

test("a call that runs out of memory says so, and the next call works", () => {
  const easy = [`distance("${SEVEN}")`, `solve("${SEVEN}").distance`];
  const found = outcomes(100, ...easy, `parse("${SEVEN}\\n".repeat(400000))`, ...easy);
  assert.deepEqual(found, [7, 7, NO_MEMORY, 7, 7]);
});

test("a failure that is not about memory gives its own reason and cause", () => {
  const failure = `(() => {
    const saved = TextDecoder;
    delete globalThis.TextDecoder;
    try { solve("${SEVEN}") } catch ({ code, message, cause }) { return [code, message, cause.name] }
    finally { globalThis.TextDecoder = saved }
  })()`;
  const message = "WebAssembly cannot run here: ReferenceError: TextDecoder is not defined";
  assert.deepEqual(outcomes(1000, failure, `distance("${SEVEN}")`), [["unavailable", message, "ReferenceError"], 7]);
});
