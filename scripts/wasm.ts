// Compiles the Rust core into www/generated/: the wasm as text, its glue and its types.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, filesUnder, output, run } from "./shell.js";
import { ensureRust, WASM_TARGET } from "./toolchain.js";

/** The small core has only the rules, the basic parser and the solver. */
export const CORES = {
  full: { folder: "www/generated", profile: "wasm", features: "wasm,generate,judge,lab" },
  small: { folder: "www/generated/small", profile: "wasm-small", features: "wasm,small-allocator" },
};
export type CoreName = keyof typeof CORES;

/** A change to any of these files invalidates the packed wasm. */
const PACKING_SOURCES = ["scripts/wasm.ts", "scripts/optimise.ts", "xtask/src/main.rs"];

/**
 * wasm-bindgen's glue is a module bound to one instance. Wrapped in a factory function it supports many, so that
 * an instance whose memory has grown can be discarded.
 */
function asFactory(glue: string): string {
  const exported = /^export (?=(?:function|class|const) (\w+))/gm;
  const names = [...glue.matchAll(exported)].map((match) => match[1]);
  return `export function createGlue() {\n${glue.replace(exported, "")}\nreturn { ${names.join(", ")} };\n}\n`;
}

/** Panic messages name the crates' source files, which would publish the home folder of whoever builds. */
function hideCargoHome(): string {
  const flag = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  return `--config=target.${WASM_TARGET}.rustflags=${JSON.stringify([flag])}`;
}

/** Each import has a long name that ends in a hash. A number, padded to the same length, compresses to almost nothing. */
function withNumberedImports(wasm: Buffer, glue: string): [Buffer, string] {
  const hashed = /__wbg_\w+?_[0-9a-f]{16}/g;
  const names: string[] = glue.match(hashed) ?? [];
  const numbered = (text: string): string =>
    text.replace(hashed, (name) => String(names.indexOf(name)).padStart(name.length, "_"));
  return [Buffer.from(numbered(wasm.toString("latin1")), "latin1"), numbered(glue)];
}

function digestOf(files: string[], settings: unknown[] = []): string {
  const hash = createHash("sha256").update(JSON.stringify([files, settings]));
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}

/** Does `work`, unless the file `stamp` says that it was last done for the same digest. */
async function unlessDone(stamp: string, digest: string, work: () => Promise<void>): Promise<void> {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, digest);
}

async function compile(name: CoreName, target: string): Promise<void> {
  const { folder, profile, features } = CORES[name];
  // Naming the crate type here, not in Cargo.toml beside "rlib", keeps link-time optimisation on.
  const flags = `--lib --crate-type cdylib --locked --profile ${profile} --target ${WASM_TARGET} --no-default-features`;
  run("cargo", "rustc", ...flags.split(" "), "--features", features, hideCargoHome());

  const compiled = join(target, WASM_TARGET, profile, "knights_puzzle.wasm");
  await unlessDone(join(folder, "digest"), digestOf([compiled, ...PACKING_SOURCES]), () =>
    pack(compiled, name, target),
  );
}

async function pack(compiled: string, name: CoreName, target: string): Promise<void> {
  const { folder } = CORES[name];
  const bound = join(target, "bindings", name);
  run("cargo", "xtask", compiled, bound);
  // Binaryen takes a second to load, so it is imported only when the Rust has changed.
  const { deflate, optimised } = await import("./optimise.js");
  const [wasm, glue] = withNumberedImports(
    optimised(readFileSync(join(bound, "core_bg.wasm"))),
    readFileSync(join(bound, "core_bg.js"), "utf8"),
  );
  // Base64 of plain wasm gzips badly; base64 of deflated wasm gzips back to about the deflated size.
  const deflated = (await deflate(wasm)).toString("base64");
  const files = {
    "wasm.js": `export const deflated = "${deflated}";\n`,
    "wasm.d.ts": "export const deflated: string;\n",
    "glue.js": asFactory(glue),
    "glue.d.ts":
      'export function createGlue(): typeof import("./core.js") & { __wbg_set_wasm(exports: object): void };\n',
    // `Symbol.dispose` would make every user of the types opt in to a newer library.
    "core.d.ts": readFileSync(join(bound, "core.d.ts"), "utf8").replace(/^.*Symbol\.dispose.*\n/gm, ""),
  };
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
}

export async function compileCores(): Promise<void> {
  ensureRust();
  // Asking Cargo whether anything has changed takes longer than hashing the sources.
  const sources = [...filesUnder("src"), "Cargo.toml", "Cargo.lock", ".cargo/config.toml", ...PACKING_SOURCES];
  const digest = digestOf(sources, [output("rustc", "--version"), process.env.RUSTFLAGS]);
  await unlessDone(join(CORES.full.folder, "sources"), digest, async () => {
    const metadata = output("cargo", "metadata", "--no-deps", "--format-version=1") ?? fail("Failed: cargo metadata");
    const { target_directory } = JSON.parse(metadata) as { target_directory: string };
    await compile("full", target_directory);
    await compile("small", target_directory);
  });
}
