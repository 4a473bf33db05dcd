import assert from "node:assert/strict";
import { test } from "node:test";
import { micromark } from "micromark";
import { isLocal, markdownSnippet, scriptSnippet } from "../../www/export/snippets.js";
import { FALLBACK } from "../snippets.js";

test("user input is escaped in snippets", () => {
  const escaped = "&quot;&gt;&lt;img src=x&gt;&amp;";
  const text = '"><img src=x>&';
  assert.equal(
    scriptSnippet("a.js", "x-y", { board: text, goal: undefined, heuristic: "2*gap" }, { ...FALLBACK, href: text }),
    `<script src="a.js"></script>\n<x-y board="${escaped}" heuristic="2&#42;gap"><span slot="fallback">${FALLBACK.board}<br><code>${escaped}</code><br><a href="${escaped}">Open it</a></span></x-y>`,
  );
  assert.equal(
    markdownSnippet("a.png", "A* ](x)\n<b>", "https://a.example/(x)"),
    "[![A\\* \\](x) \\<b\\>](a.png)](https://a.example/%28x%29)",
  );
});

test("Markdown finds no emphasis in a fallback, wherever the empty squares are", () => {
  const attributes = { board: "*1111/01111/00011/00001/00001", goal: "11111/01111/00011/00001/0000*" };
  const snippet = scriptSnippet("a.js", "x-y", attributes, FALLBACK);
  assert.match(snippet, /board="_1111\/.*goal=".*0000_"/);
  const page = micromark(snippet, { allowDangerousHtml: true }).replaceAll("&#95;", "_");
  assert.match(page, /<code>_1111<br>.*<br>0000_<\/code>.*<\/x-y><\/p>$/);
});

test("addresses that readers cannot reach are local", () => {
  const local = ["localhost", "127.0.0.1", "[::1]", "192.168.1.2", "10.0.0.1", "172.20.0.1", "mac.local", "school-pc"];
  for (const host of local) assert.ok(isLocal(new URL(`http://${host}:4173/`)), host);
  assert.ok(isLocal(new URL("file:///stick/offline.html")));
  for (const host of ["a.example", "10.a.example", "172.32.0.1", "[2001:db8::1]"])
    assert.ok(!isLocal(new URL(`https://${host}/`)), host);
});
