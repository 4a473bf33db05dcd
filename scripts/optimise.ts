// Makes the compiled wasm small.
import { deflateAsync } from "@gfx/zopfli";
import binaryen from "binaryen";

// Zopfli's handlers for these would print a page of its own source before any later build error.
process.removeAllListeners("uncaughtException").removeAllListeners("unhandledRejection");

/** The functions that start a panic. In wasm a panic prints nothing and traps, so their bodies can be just a trap. */
const PANICS = /^core\S*::panicking::|::(unwrap_failed|expect_failed|slice_index_fail|handle_alloc_error)$/;

/** The names of source files, which only panic messages use. */
const SOURCE_FILE = /(src|\/rustc|\/rust\/deps|cargo\/registry)\/[\w/\\.-]+\.rs(?=\0)/g;

// Binaryen's types wrongly declare this on `Module` instances.
const { setBody } = (binaryen as unknown as binaryen.Module).Function;

export function optimised(wasm: Uint8Array): Buffer {
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const routine = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(routine).name)) setBody(routine, module.unreachable());
  }
  // As `wasm-opt -Os`.
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(1);
  // Wasm engines optimise a hot function from its next call on, so one inlined into a long-running caller stays slow.
  binaryen.setOneCallerInlineMaxSize(40);
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  const text = Buffer.from(module.emitBinary()).toString("latin1");
  module.dispose();
  return Buffer.from(
    text.replace(SOURCE_FILE, (name) => "\0".repeat(name.length)),
    "latin1",
  );
}

/** Zopfli's deflate is 6% smaller than zlib's best, and further iterations add next to nothing. */
export async function deflate(bytes: Buffer): Promise<Buffer> {
  return Buffer.from(await deflateAsync(bytes, { numiterations: 3 }));
}
