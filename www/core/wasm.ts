// The wasm of this thread, started on the first call.
import { deflated } from "../generated/wasm.js";
import { isTrap, PuzzleError, rethrow, wasmFailure } from "./error.js";
import { type Core, instantiate } from "./instance.js";

let module: WebAssembly.Module | undefined;
let shared: Core | undefined;

export function wasmBytes(): Uint8Array<ArrayBuffer> {
  // Node's own inflater gives the first answer three times sooner than JavaScript that has not warmed up.
  const zlib = globalThis.process?.getBuiltinModule?.("node:zlib");
  if (zlib) return zlib.inflateRawSync(Buffer.from(deflated, "base64"), { chunkSize: 1 << 19 });
  // fflate fills tables as it loads, which takes longer than solving an easy board. `require` delays that until now.
  const { inflateSync } = require("./inflate.js") as typeof import("./inflate.js");
  const text = atob(deflated);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return inflateSync(bytes) as Uint8Array<ArrayBuffer>;
}

/** A core that shares nothing with any other, for work whose memory must be freed afterwards. */
export function freshCore(): Core {
  const code = "unavailable";
  const missing = (cause?: unknown): PuzzleError => {
    const message = "WebAssembly is off or too old here; use Chrome 115, Firefox 115, Safari 16.4, Node 20 or later.";
    return new PuzzleError({ code, message, details: { kind: "wasm-missing" } }, { cause });
  };
  if (typeof WebAssembly !== "object") throw missing();
  try {
    module ??= new WebAssembly.Module(wasmBytes());
    return instantiate(module);
  } catch (thrown) {
    if (!(thrown instanceof WebAssembly.CompileError)) throw wasmFailure(thrown);
    // A CSP and an old browser throw the same error, but under a CSP the wasm still validates.
    if (!WebAssembly.validate(wasmBytes())) throw missing(thrown);
    const message =
      "This page's Content-Security-Policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src.";
    throw new PuzzleError({ code, message, details: { kind: "wasm-forbidden" } }, { cause: thrown });
  }
}

/** The core that this thread's calls share, with its tables. */
export function sharedCore(): Core {
  shared ??= freshCore();
  return shared;
}

/** Calls the shared core, and converts its errors to `PuzzleError`. A core that traps is replaced. */
export function withCore<T>(call: (core: Core) => T): T {
  try {
    return call(sharedCore());
  } catch (thrown) {
    if (isTrap(thrown)) shared = undefined;
    rethrow(thrown);
  }
}

/** Makes the next call compile the wasm again. The site calls it when it changes from the small core to the full one. */
export function resetCore(): void {
  module = undefined;
  shared = undefined;
}
