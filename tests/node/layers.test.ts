// The linter's check of the layers, on a small project made up for it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { layerErrors } from "../../scripts/layers.js";

const TABLE = `## Layout
| Folder | Job |
| --- | --- |
| \`www/page/\`, \`www/cli/\` | Top |
| \`www/api/\` | Below |
| \`src/lab/\`, \`src/judge/\` | Peers |
| \`src/board.rs\` + \`src/error.rs\` | One part |
## Other
| \`dist/\` | Not a layer |`;

const VALID = {
  "www/page/main.ts": 'import { solve } from "../api/index.js";',
  "www/cli/main.ts": 'import "./io.js";',
  "www/api/index.ts": 'import type { Move } from "../generated/core.js";',
  "src/lib.rs": "pub use board::{Board, Move};\npub use error::Problem;\npub use lab::Search;",
  "src/lab/mod.rs": "use crate::{Board, Problem};\n/// Unlike [`crate::judge`].",
  "src/lab/bfs.rs": "use super::judge;",
  "src/judge/mod.rs": "use crate::{board::{Board, lab}};",
  "src/board.rs": "use crate::Problem;",
  "src/error.rs": "use crate::Move;",
};
const errorsWith = (files) => layerErrors(TABLE, new Map(Object.entries({ ...VALID, ...files })));

test("imports from below and from within a part pass", () => assert.deepEqual(errorsWith({}), []));

for (const [file, text, error] of [
  ["www/api/a.ts", 'import type { View } from "../page/view.js";', "www/page/, which is above"],
  ["www/api/a.ts", 'export * from "../page/view.js";', "www/page/, which is above"],
  ["www/api/a.ts", 'await import("../cli/io.js");', "www/cli/, which is above"],
  ["www/api/a.css", '@import "../page/site.css";', "www/page/, which is above"],
  ["www/cli/deep/a.ts", 'import "../../page/site.css?inline";', "www/page/, which is beside"],
  ["src/judge/a.rs", "use crate::lab::Search;", "src/lab/, which is beside"],
  ["src/judge/a.rs", "use crate::{\n  board::{Board, Move},\n  Search,\n};", "src/lab/, which is beside"],
  ["src/judge/a.rs", "use super::super::lab;", "src/lab/, which is beside"],
  ["src/error.rs", "struct Error(crate::lab::Fault);", "src/lab/, which is above"],
]) {
  test(`${file} may not say ${JSON.stringify(text)}`, () =>
    assert.deepEqual(errorsWith({ [file]: text }), [`${file} imports from ${error} it.`]));
}

test("the table names all the code, and nothing else", () => {
  assert.deepEqual(errorsWith({ "src/new.rs": "" }), ["src/new.rs is in no row of the table."]);
  const sources = new Map(Object.entries(VALID).filter(([file]) => file !== "www/cli/main.ts"));
  assert.deepEqual(layerErrors(TABLE, sources), ["www/cli/ is in the table, but not in the code."]);
});
