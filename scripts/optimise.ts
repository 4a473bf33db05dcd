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

/** A method that Binaryen's types leave out. */
type DataSegments = { getDataSegmentInfo(segment: number): { offset: number; data: ArrayBuffer } };

/** Zeroes the names of source files, and the records of a file, a line and a column that point to them. */
function withoutLocations(wasm: Uint8Array): Buffer {
  const module = binaryen.readBinary(wasm);
  const { offset, data } = (module as unknown as DataSegments).getDataSegmentInfo(module.getDataSegmentByIndex(0));
  module.dispose();
  const bytes = Buffer.from(wasm);
  const start = bytes.indexOf(Buffer.from(data));
  const constants = bytes.subarray(start, start + data.byteLength);
  for (const { 0: name, index } of constants.toString("latin1").matchAll(SOURCE_FILE)) {
    const slice = Buffer.from(Uint32Array.of(offset + index, name.length).buffer);
    for (let at = constants.indexOf(slice); at >= 0; at = constants.indexOf(slice, at)) constants.fill(0, at, at + 16);
    constants.fill(0, index, index + name.length);
  }
  return bytes;
}

export function optimised(wasm: Uint8Array): Buffer {
  const module = binaryen.readBinary(withoutLocations(wasm));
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
  // A second round removes the arguments that only the panics used.
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  const bytes = Buffer.from(module.emitBinary());
  module.dispose();
  return bytes;
}

/** Zopfli's deflate is 6% smaller than zlib's best, and further iterations add next to nothing. */
export async function deflate(bytes: Buffer): Promise<Buffer> {
  return Buffer.from(await deflateAsync(bytes, { numiterations: 3 }));
}
