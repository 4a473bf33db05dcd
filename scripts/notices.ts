// The licences of the crates inside the wasm. Vite writes those of the npm packages.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  source: string | null;
  manifest_path: string;
}

function cargo(command: string): string {
  return output("cargo", ...command.split(" "), "--locked", "--all-features") ?? fail(`Failed: cargo ${command}`);
}

/** The text of a crate's licence, preferring MIT where it has several. */
function licenceText({ manifest_path }: Crate): string {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  return file ? readFileSync(join(folder, file), "utf8").trim() : "";
}

/** Markdown, with a section for each crate. */
export function crateNotices(): string {
  const linked = cargo(`tree --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`).split("\n");
  const { packages } = JSON.parse(cargo(`metadata --format-version=1 --filter-platform ${WASM_TARGET}`)) as {
    packages: Crate[];
  };
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map((crate) => `\n## ${crate.name} - ${crate.version} (${crate.license})\n\n${licenceText(crate)}\n`)
    .join("");
}
