// Runs the snippets of the README and docs/, and follows their links.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { BUILDING, PAGES, RECIPES, snippetsIn, textOf } from "../manual.js";
import { unixOnly } from "../platform.js";
import { shell } from "../programs.js";
import { expect, slow, test } from "./fixtures.js";

/** Runs commands in an empty folder, with the package's command and a correct `./mine` available. */
function asUser(commands) {
  test.skip(Boolean(unixOnly.skip), unixOnly.skip);
  const folder = test.info().outputPath();
  if (!existsSync(join(folder, "bin"))) {
    mkdirSync(join(folder, "bin"), { recursive: true });
    symlinkSync(resolve("dist/cli.js"), join(folder, "bin/knights-puzzle"));
    const format = commands.match(/--format (\w+) -- /)?.[1];
    writeFileSync(join(folder, "mine"), `#!/bin/sh\nexec knights-puzzle judge --format ${format}\n`, { mode: 0o755 });
  }
  return shell(folder, commands, { PATH: join(folder, "bin") + delimiter + process.env.PATH });
}

/** For each language, the test of a snippet. */
const RUNNERS = {
  /** A comment after `console.log(…);` is what that line prints. */
  js: (code) => () => {
    const env = { ...process.env, FORCE_COLOR: "0" };
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8", env });
    const stated = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    expect(stated).not.toEqual([]);
    expect(printed.trimEnd().split("\n")).toEqual(stated);
  },

  sh: (code) => () => expect(() => asUser(code)).not.toThrow(),

  console: (code) => () => {
    const exchanges = [...code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)];
    expect(exchanges).not.toEqual([]);
    for (const [, command, output] of exchanges) expect(asUser(command)).toBe(output);
  },

  html:
    (code) =>
    async ({ page, server }) => {
      expect(code).toMatch(/<(knights-|iframe)|textContent = .*; \/\//);
      await page.goto(server.page(code));
      // A script in the page states its result as a module does.
      for (const [, stated] of code.matchAll(/textContent = .*; \/\/ (.*)/g)) {
        await expect(page.locator("output")).toHaveText(stated);
      }
      const elements = (code.includes("<iframe") ? page.frameLocator("iframe") : page).locator(
        "knights-puzzle, knights-search",
      );
      await expect(elements).toHaveCount(code.match(/<(knights-|iframe)/g)?.length ?? 0);
      for (const element of await elements.all()) {
        await element.scrollIntoViewIfNeeded();
        await expect(element.locator(".empty-square").first()).toBeVisible();
        await expect(element.locator(".error")).toHaveCount(0);
      }
    },
};

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

const SNIPPETS = PAGES.filter((page) => page !== RECIPES)
  .flatMap((page) =>
    snippetsIn(textOf(page)).map(({ language, code }, index) => ({
      title: `${page}, snippet ${index + 1} (${language})`,
      suite: page === "README.md" ? {} : slow,
      language,
      code: language === "sh" ? code.replace(BUILDING, "") : code,
    })),
  )
  // tests/node/teaching.test.ts runs the Python.
  .filter(({ language, code }) => !["text", "python"].includes(language) && code.trim())
  // host-tools.spec.ts runs the slide deck.
  .filter(({ code }) => !code.includes("Reveal.initialize"));

test("snippets are found in each language, and in no other", () => {
  expect(new Set(SNIPPETS.map(({ language }) => language))).toEqual(new Set(Object.keys(RUNNERS)));
});

for (const { title, suite, language, code } of SNIPPETS) {
  if (language in RUNNERS) test(title, suite, RUNNERS[language](code));
}

for (const file of PAGES) {
  test(`${file} links only to what exists`, () => {
    for (const [, path, anchor] of textOf(file).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = textOf(path ? join(dirname(file), path) : file);
      if (anchor) expect([...target.matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading))).toContain(anchor);
    }
  });
}
