// The built scripts survive the processing that blogs apply to a pasted snippet.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { autop } from "@wordpress/autop";
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { micromark } from "micromark";
import { parseSync, Visitor } from "vite";
import { pasteable } from "../../scripts/pasteable.js";
import { iframeSnippet, inlineSnippet, scriptSnippet } from "../../www/export/snippets.js";
import { GOAL, SEVEN } from "../boards.js";
import { FALLBACK } from "../snippets.js";

// The & is for WordPress's wptexturize, which rewrites it between < and >.
const HAZARDS = /[^ -~]|(?<!\(\?|\\k)<\/?[a-z]|<!--|<[^>]*&|\{[{%#]|\]\]>/i;
const TEXTS = [
  "</script>",
  "</TEXTAREA>",
  "</pre></style></body>",
  "<!--<script>",
  "{{{a}}{%b%}{#c#}",
  "]]]>",
  "<math><p class=a>(?<b&",
  "马♞😀",
];

function assertHarmless(code) {
  const found = HAZARDS.exec(code);
  assert.equal(found && code.slice(Math.max(0, found.index - 20), found.index + 20), null);
}

function assertSameAndHarmless(code) {
  assertHarmless(pasteable(code));
  assert.equal(runInNewContext(pasteable(code)), runInNewContext(code));
}

test("strings, templates and patterns keep their meaning", () => {
  for (const text of TEXTS) {
    assertSameAndHarmless(`"马"+${JSON.stringify(text)}`);
    assertSameAndHarmless(`(parts=>parts.join())\`${text}\n\n\${0}${text}\``);
  }
  assertSameAndHarmless('"<a<b马".replace(/</g,"1").replace(/[马]/,"2")');
  assertSameAndHarmless('"aa<b".replace(/(?<c>a)\\k<c><(?<!x)/,1&&"$<c>")');
});

test("code keeps its meaning", () => {
  assertSameAndHarmless("let a=[1],script=2;{{a[a[0]]>0||0<script}}");
  assertSameAndHarmless("let p=2,td=1;td<<=p;[1<p>0&&1<td/2,td<=4&&1<<p,1</a/.source.length].join()");
  assertSameAndHarmless("new(class{#a=7;b=this.#a})().b");
});

const RENDERERS = {
  "markdown-it": (text) => new MarkdownIt({ html: true, linkify: true, typographer: true }).render(text),
  marked: (text) => marked.parse(text, { breaks: true }),
  micromark: (text) => micromark(text, { allowDangerousHtml: true }),
};

for (const tag of ["knights-puzzle", "knights-search"]) {
  const script = readFileSync(`dist/${tag}.js`, "utf8").trim();
  const attributes = { board: SEVEN, goal: GOAL, theme: "page" };
  const snippets = [
    inlineSnippet(script, tag, attributes, FALLBACK),
    scriptSnippet(`https://example.org/a_b_c/${tag}.js`, tag, attributes, FALLBACK),
    iframeSnippet(`https://example.org/#board=${SEVEN}&goal=${GOAL}&view=embed`, 540, attributes, FALLBACK),
  ];

  test(`${tag}.js contains nothing that HTML or a template would interpret`, () => assertHarmless(script));

  // tests/generators/hugo.test.ts runs the real tool.
  test(`${tag}.js has no named class expression, which Hugo's minifier breaks`, () => {
    const names = [];
    new Visitor({ ClassExpression: ({ id }) => id && names.push(id.name) }).visit(parseSync("a.js", script).program);
    assert.deepEqual(names, []);
  });

  test(`WordPress's paragraph filter leaves the snippets for ${tag} as they are`, () => {
    for (const snippet of snippets) {
      const page = autop(`Before\n\n${snippet}\n\nAfter`).replaceAll("<br />", "<br>");
      for (const line of snippet.split("\n")) assert.ok(page.includes(line), `It changed ${line.slice(0, 60)}…`);
    }
  });

  for (const [name, render] of Object.entries(RENDERERS)) {
    test(`${name} leaves the snippets for ${tag} as they are, alone or in a <div>`, () => {
      for (const snippet of snippets.flatMap((snippet) => [snippet, `<div>\n${snippet}\n</div>`])) {
        const page = render(`*Before*\n\n${snippet}\n\n*After*`);
        for (const line of snippet.split("\n")) assert.ok(page.includes(line), `It changed ${line.slice(0, 60)}…`);
        assert.ok(page.trimEnd().endsWith("<p><em>After</em></p>"));
      }
    });
  }
}
