// Passes the snippets through Kramdown, which Jekyll and GitHub Pages use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ensureProgram } from "../../scripts/toolchain.js";
import { iframeSnippet, scriptSnippet } from "../../www/export/snippets.js";
import { unixOnly } from "../platform.js";
import { FALLBACK } from "../snippets.js";

test("Kramdown changes no board, formula or fallback, wherever the empty square is", unixOnly, () => {
  const kramdown = ensureProgram("KNIGHTS_KRAMDOWN", ["kramdown"], ["kramdown"]);
  const knights = "111111111111000000000000";
  const boardWithEmptyAt = (index) => `${knights.slice(0, index)}*${knights.slice(index)}`.match(/.{5}/g).join("/");
  const snippets = Array.from({ length: 25 }, (_, index) => {
    const attributes = { board: boardWithEmptyAt(index), goal: boardWithEmptyAt(24 - index), heuristic: "2*gap*0.5" };
    return [
      scriptSnippet("knights-search.js", "knights-search", attributes, FALLBACK),
      iframeSnippet(FALLBACK.href, 540, attributes, FALLBACK),
    ];
  }).flat();
  // Each snippet as a block, and each element inside a sentence.
  const tags = snippets.flatMap((snippet) => snippet.match(/<knights-.*/) ?? []);
  const input = [...snippets, ...tags.map((tag) => `A* and_ ${tag} _and B*`), "*After*"].join("\n\n");
  const page = execFileSync(kramdown, { input, encoding: "utf8" }).replaceAll("<br />", "<br>");
  const decoded = (html) => html.replaceAll("&#95;", "_");
  for (const line of snippets.flatMap((snippet) => snippet.split("\n")))
    assert.ok(decoded(page).includes(decoded(line)), line);
  for (const tag of tags) assert.ok(decoded(page).includes(`and_ ${decoded(tag)} _and`), tag);
  assert.deepEqual(page.match(/<em>.*?<\/em>/g), ["<em>After</em>"]);
});
