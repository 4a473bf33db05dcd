import assert from "node:assert/strict";
import { test } from "node:test";
import { isLocal, markdownSnippet, scriptSnippet } from "../../www/export/snippets.js";

test("user input is escaped in snippets", () => {
  assert.equal(
    scriptSnippet("a.js", "x-y", { board: '"><img src=x>&', goal: undefined }),
    '<script src="a.js"></script>\n<x-y board="&quot;&gt;&lt;img src=x&gt;&amp;"></x-y>',
  );
  assert.equal(
    markdownSnippet("a.png", "A* ](x)\n<b>", "https://a.example/(x)"),
    "[![A\\* \\](x) \\<b\\>](a.png)](https://a.example/%28x%29)",
  );
});

test("addresses that readers cannot reach are local", () => {
  const local = ["localhost", "127.0.0.1", "[::1]", "192.168.1.2", "10.0.0.1", "172.20.0.1", "mac.local", "school-pc"];
  for (const host of local) assert.ok(isLocal(new URL(`http://${host}:4173/`)), host);
  assert.ok(isLocal(new URL("file:///stick/offline.html")));
  for (const host of ["a.example", "10.a.example", "172.32.0.1", "[2001:db8::1]"])
    assert.ok(!isLocal(new URL(`https://${host}/`)), host);
});
