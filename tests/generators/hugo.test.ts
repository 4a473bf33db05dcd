// Both scripts, inlined in a page that the real Hugo minifies.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { expect as baseExpect, chromium } from "@playwright/test";
import { inlineSnippet } from "../../www/export/snippets.js";
import { SEVEN } from "../boards.js";
import { CHROMIUM } from "../chromium.js";
import { unixOnly } from "../platform.js";
import { scratchFolder, shell } from "../programs.js";
import { startServer } from "../server.js";
import { FALLBACK } from "../snippets.js";

const expect = baseExpect.configure({ timeout: 30_000 });
const scriptOf = (tag) => readFileSync(`dist/${tag}.js`, "utf8").trim();
const snippet = (tag, attributes) => inlineSnippet(scriptOf(tag), tag, attributes, FALLBACK);

const FILES = {
  "config.toml": 'disableKinds = ["taxonomy", "term"]\n[markup.goldmark.renderer]\nunsafe = true\n',
  "layouts/index.html": '<!doctype html><html lang="en"><title>Post</title>{{ .Content }}',
  "content/_index.md": `---\ntitle: Post\n---\n
${snippet("knights-puzzle", { board: SEVEN })}\n
${snippet("knights-search", { mode: "figure", step: "5" })}\n`,
};

test("both inline scripts work after `hugo --minify`", unixOnly, async (t) => {
  const project = scratchFolder();
  for (const [file, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), text);
  }
  shell(project, `"${process.env.KNIGHTS_HUGO ?? "hugo"}" --minify`);
  const built = readFileSync(join(project, "public/index.html"), "utf8");
  assert.ok(!built.includes(scriptOf("knights-puzzle")), "Hugo did not minify the script.");

  const server = await startServer(join(project, "public"));
  t.after(() => server.close());
  const browser = await chromium.launch(CHROMIUM);
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1000, height: 1600 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(server.origin);
  assert.deepEqual(errors, []);
  await page.locator("[data-square=e5]").click();
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(page.locator("knights-puzzle")).toContainText("6 moves");
  await expect(page.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible();
  assert.deepEqual(errors, []);
});
