// Compiles the Rust core into www/generated/: the wasm as text, its glue and its types.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { fail, output, run, tool } from "./shell.js";
import { ensureRust, WASM_TARGET } from "./toolchain.js";

/** The source imports the full core. The board's own script swaps in the smaller one. */
export const CORES = {
  full: { folder: "www/generated", features: "wasm,generate,judge,lab" },
  board: { folder: "www/generated/board", features: "wasm" },
};

/**
 * wasm-bindgen's glue is a module bound to one instance. As the body of a function it can serve many, so that
 * an instance whose memory has grown can be thrown away.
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

function compile(name: keyof typeof CORES, target: string): void {
  const { folder, features } = CORES[name];
  // Naming the crate type here, not in Cargo.toml beside "rlib", keeps link-time optimisation on.
  const flags = `--lib --crate-type cdylib --locked --profile wasm --target ${WASM_TARGET} --no-default-features`;
  run("cargo", "rustc", ...flags.split(" "), "--features", features, hideCargoHome());

  const compiled = join(target, WASM_TARGET, "wasm/knights_puzzle.wasm");
  const inputs = [compiled, "scripts/wasm.ts", "xtask/src/main.rs"].map((file) => readFileSync(file));
  const digest = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
  const stamp = join(folder, "digest");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  const bound = join(target, "bindings", name);
  const optimised = join(bound, "optimised.wasm");
  run("cargo", "xtask", compiled, bound);
  // An engine optimises a hot function for its next call, so one inlined into a long-running caller stays slow.
  const passes = ["-Os", "--one-caller-inline-max-function-size=40", "--strip-producers"];
  run(...tool("binaryen", "wasm-opt"), ...passes, join(bound, "core_bg.wasm"), "-o", optimised);

  // Base64 of plain wasm gzips badly; base64 of deflated wasm gzips back to about the deflated size.
  const deflated = deflateRawSync(readFileSync(optimised), { level: 9 }).toString("base64");
  const files = {
    "wasm.js": `export const deflated = "${deflated}";\n`,
    "wasm.d.ts": "export const deflated: string;\n",
    "glue.js": asFactory(readFileSync(join(bound, "core_bg.js"), "utf8")),
    "glue.d.ts":
      'export function createGlue(): typeof import("./core.js") & { __wbg_set_wasm(exports: object): void };\n',
    // `Symbol.dispose` would make every user of the types opt in to a newer library.
    "core.d.ts": readFileSync(join(bound, "core.d.ts"), "utf8").replace(/^.*Symbol\.dispose.*\n/gm, ""),
    digest,
  };
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
}

export function compileCores(): void {
  ensureRust();
  const metadata = output("cargo", "metadata", "--no-deps", "--format-version=1") ?? fail("Failed: cargo metadata");
  const { target_directory } = JSON.parse(metadata) as { target_directory: string };
  compile("full", target_directory);
  compile("board", target_directory);
}
