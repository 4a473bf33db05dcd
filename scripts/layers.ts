// Checks imports against the table under "Layout" in docs/architecture.md: a row may import only from rows below it.
import { posix } from "node:path";

/** A folder or file that the table names. Parts in the same row must not import each other. */
interface Part {
  path: string;
  row: number;
  /** Paths joined by `+` count as one part, and share this name. */
  name: string;
}

/** Each source file's text, by its path. */
type Sources = Map<string, string>;

/** Not checked, because it only re-exports. */
const CRATE_ROOT = "src/lib.rs";

function partsOf(architecture: string): Part[] {
  const section = architecture.split(/^## /m).find((text) => text.startsWith("Layout")) ?? "";
  return [...section.matchAll(/^\| (`[^|]+)/gm)].flatMap(([, cell = ""], row) =>
    cell.split(",").flatMap((peer) => {
      const paths = peer.match(/(?<=`)[\w/.-]+(?=`)/g) ?? [];
      return paths.map((path) => ({ path, row, name: paths.join(" + ") }));
    }),
  );
}

function webImports(file: string, text: string): string[] {
  const paths = text.match(/(?<=\b(?:from|import)[ (]")\.[^"?]+/g) ?? [];
  // Any file may import the generated bindings.
  return paths
    .map((path) => posix.join(posix.dirname(file), path))
    .filter((path) => !path.startsWith("www/generated/"));
}

/** The first name of each path in a tree such as `{a::{b, c}, d}`, at the start of `text`. */
function firstNames(text: string): string[] {
  const names: string[] = [];
  let depth = 0;
  for (const [token] of text.matchAll(/[{}]|(::)?\w+/g)) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (depth <= 1 && !token.startsWith("::")) names.push(token);
    if (depth === 0) break;
  }
  return names;
}

/** The crate's own modules that a file uses, directly or by a name that the root exports from them. */
function rustImports(file: string, text: string, sources: Sources): string[] {
  const exports = [...(sources.get(CRATE_ROOT) ?? "").matchAll(/^pub(?:\(crate\))? use (?:crate::)?(\w+)::([^;]+);/gm)];
  const code = text.replace(/\/\/.*/g, "");
  const depth = file.replace("/mod.rs", "").split("/").length - 1;
  return [...code.matchAll(new RegExp(`\\bcrate::|(super::){${depth}}`, "g"))]
    .flatMap((root) => firstNames(code.slice(root.index + root[0].length)))
    .map((name) => exports.find(([, , names = ""]) => names.split(/\W+/).includes(name))?.[1] ?? name)
    .flatMap((module) => [`src/${module}.rs`, `src/${module}/mod.rs`].filter((path) => sources.has(path)));
}

/** One message for each mismatch between the code and the table. */
export function layerErrors(architecture: string, sources: Sources): string[] {
  const parts = partsOf(architecture);
  const partOf = (file: string): Part | undefined => parts.find(({ path }) => file.startsWith(path));
  const code = [...sources].filter(([file]) => /\.(ts|css|rs)$/.test(file) && file !== CRATE_ROOT);

  const errors = parts
    .filter(({ path }) => !code.some(([file]) => file.startsWith(path)))
    .map(({ path }) => `${path} is in the table, but not in the code.`);
  for (const [file, text] of code) {
    const own = partOf(file);
    if (!own) {
      errors.push(`${file} is in no row of the table.`);
      continue;
    }
    for (const imported of file.endsWith(".rs") ? rustImports(file, text, sources) : webImports(file, text)) {
      const other = partOf(imported);
      if (other && other.name !== own.name && other.row <= own.row) {
        errors.push(`${file} imports from ${other.path}, which is ${other.row < own.row ? "above" : "beside"} it.`);
      }
    }
  }
  return [...new Set(errors)];
}
