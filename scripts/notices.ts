// Licence notices for the npm packages and the crates that a built file contains.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fail, output } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";
import { CORES } from "./wasm.js";

export interface Library {
  name: string;
  /** An SPDX expression. */
  licence: string;
  text: string;
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  source: string | null;
  manifest_path: string;
}

const OWN_TEXT = readFileSync("LICENSE", "utf8").trim();
const COPYRIGHT = /^ *Copyright (\(c\)|©|\d{4}).*$/gim;

/** Cargo does not list the standard library, which every wasm contains. */
const RUST_STD: Library = {
  name: "Rust std",
  licence: "MIT",
  text: OWN_TEXT.replace(COPYRIGHT, "Copyright (c) The Rust Project Contributors"),
};

export const VERSION: string = JSON.parse(readFileSync("package.json", "utf8")).version;

/** Where there is a choice of licences, MIT is taken. */
function library(name: string, licences: string, folder: string): Library {
  const choice = /^\(?([\w.-]+( OR | ?\/ ?))*MIT(( OR | ?\/ ?)[\w.-]+)*\)?/;
  const licence = licences.replace(choice, "MIT");
  // A package with several licences has files such as LICENSE-MIT and LICENSE-APACHE.
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const chosen = files.filter((file) => licence.toUpperCase().includes(file.toUpperCase().split(/[-_.]/)[1] ?? ""));
  const texts = (chosen.length > 0 ? chosen : files).map((file) => readFileSync(join(folder, file), "utf8").trim());
  return { name, licence, text: texts.join("\n\n") || `The package has no licence file: ${licence}.` };
}

function cargo(command: string): string {
  return output("cargo", ...command.split(" "), "--locked") ?? fail(`Failed: cargo ${command}`);
}

/** The crates of each core, by the path of the module that holds its wasm. */
function findCoreCrates(): Map<string, Library[]> {
  const metadata = cargo(`metadata --format-version=1 --all-features --filter-platform ${WASM_TARGET}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  const cratesWith = (features: string): Library[] => {
    const flags = `--target ${WASM_TARGET} --no-default-features --features ${features} --edges normal,no-proc-macro`;
    const linked = cargo(`tree ${flags} --prefix none`).split(/\r?\n/);
    return packages
      .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
      .map(({ name, license, manifest_path }) => library(name, license ?? "unknown", dirname(manifest_path)))
      .concat(RUST_STD);
  };
  return new Map(
    Object.values(CORES).map(({ folder, features }) => [resolve(folder, "wasm.js"), cratesWith(features)]),
  );
}

let coreCrates: Map<string, Library[]> | undefined;

/** The libraries that these bundled modules come from. */
export function librariesOf(modules: Set<string>): Library[] {
  const folders = new Set([...modules].flatMap((id) => id.match(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const packages = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return library(name, license, folder);
  });
  coreCrates ??= findCoreCrates();
  return [...packages, ...[...modules].flatMap((id) => coreCrates?.get(resolve(id)) ?? [])];
}

/** Groups the libraries by `key`, in order of name and without repeats. */
function grouped(libraries: Library[], key: (library: Library) => string): Map<string, Library[]> {
  const unique = new Map(libraries.map((library) => [library.name, library]));
  const groups = new Map<string, Library[]>();
  for (const library of [...unique.values()].sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    groups.set(key(library), [...(groups.get(key(library)) ?? []), library]);
  }
  return groups;
}

/** One line that gives our licence, names each library with its licence, and says `where` the texts are. */
export function summary(libraries: Library[], where: string): string {
  const groups = [...grouped(libraries, ({ licence }) => licence)].map(
    ([licence, members]) => `${members.map(({ name }) => name).join(", ")} (${licence})`,
  );
  const includes = groups.length > 0 ? ` Includes ${groups.join("; ")}.` : "";
  return `knights-puzzle ${VERSION}, MIT licence.${includes} Copyright notices and terms: ${where}.`;
}

/** Markdown with our licence and every library's. Terms that differ only in their copyright lines are written once. */
export function licenceTexts(libraries: Library[]): string {
  const terms = ({ text }: Library): string => text.replace(COPYRIGHT, "").replace(/\s+/g, " ").trim();
  const own = { name: "knights-puzzle", licence: "MIT", text: OWN_TEXT };
  const sections = [...grouped([own, ...libraries], terms)].map(([text, members]) => {
    const holders = members.map(({ name, text }) => ["-", `\`${name}\``, ...(text.match(COPYRIGHT) ?? [])].join(" "));
    return `## ${members[0]?.licence}\n\n${holders.join("\n")}\n\n${text}\n`;
  });
  // The text also goes into comments of scripts and pages, which these characters could end.
  return `# Licences\n\n${sections.join("\n")}`
    .replaceAll("©", "(c)")
    .replace(/[<{]/g, "(")
    .replace(/[>}]/g, ")")
    .replace(/-{2,}|\*\//g, "")
    .normalize("NFKD")
    .replace(/[^\n -~]/g, "");
}
