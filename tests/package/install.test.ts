// The package as a programmer gets it: installed in a project outside this checkout, by the manual's commands.
import assert from "node:assert/strict";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { before, describe, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { build } from "vite";
import { SEVEN } from "../boards.js";
import { CHROMIUM } from "../chromium.js";
import { buildingCommands } from "../manual.js";
import { unixOnly } from "../platform.js";
import { scratchFolder, shell } from "../programs.js";
import { startServer } from "../server.js";

const PACKS = buildingCommands().filter((command) => command.startsWith("npm pack"));
const INSTALLS = buildingCommands().filter((command) => command.startsWith("npm install"));

/** Makes `folder` a repository of the files as they are now, committed or not. */
function clone(folder) {
  const files = shell(".", "git ls-files --cached --others --exclude-standard").trim().split("\n");
  for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(folder, file));
  const author = "-c user.name=test -c user.email=test@example.invalid";
  shell(folder, `git init --quiet; git add --all; git ${author} commit --quiet -m Copy`);
}

/** A PATH on which every call for Rust fails. */
function withoutRust() {
  const stubs = scratchFolder();
  for (const name of ["cargo", "rustc", "rustup"]) {
    writeFileSync(join(stubs, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  }
  return { PATH: stubs + delimiter + process.env.PATH };
}

function install(command, project) {
  // This folder is the manual's /path/to.
  const place = scratchFolder();
  const repository = join(place, "knights-puzzle");
  clone(repository);
  // Sharing the target folder avoids compiling the dependencies again.
  const { target_directory } = JSON.parse(shell(".", "cargo metadata --no-deps --format-version=1"));
  const env = { CARGO_TARGET_DIR: target_directory, npm_config_prefer_offline: "true" };
  const isTarball = command.endsWith(".tgz");
  if (isTarball) shell(repository, `${PACKS.join("\n")}\nmv *.tgz ..`, env);
  shell(project, command.replace("/path/to", place), { ...env, ...(isTarball && withoutRust()) });
}

test("the manual installs from a tarball, and from a git URL", () => {
  assert.equal(PACKS.length, 1);
  for (const source of [/\.tgz$/, / git\+/]) assert.ok(INSTALLS.some((command) => source.test(command)));
});

const TYPED = `
import { analyze, generate, judge, type Move, parse, PuzzleError, search, solve } from "knights-puzzle";
import "knights-puzzle/elements";
import * as small from "knights-puzzle/solver";
export const cells: small.Cell[] = [1, "0", null];
export const legal: Move[] = small.neighbors(cells);
// @ts-expect-error The small solver has no such function.
small.judge("");
const result = solve(generate({ distance: 5, seed: 1 }), { limit: 5 });
export const moves: Move[] = result.status === "solved" ? result.moves : [];
export const counts: number[] = [analyze("").solutions, parse("").boards.length, search("", { algorithm: "bfs" }).state.expanded];
export const verdict: number | null | undefined = judge("", { format: "uva" }).cases[0]?.distance;
export const code = (error: unknown): string => (error instanceof PuzzleError ? error.code : "");
export const position: string | null | undefined = document.querySelector("knights-puzzle")?.position;
document.addEventListener("knights-solved", ({ detail }) => detail.moves - detail.fewest);
// @ts-expect-error A move has no such field.
document.body.addEventListener("knights-move", ({ detail }) => detail.fewest);
// @ts-expect-error A limit is a number.
solve("", { limit: "7" });
// @ts-expect-error There is no such algorithm.
search("", { algorithm: "guess" });
`;

for (const command of INSTALLS) {
  describe(command, unixOnly, () => {
    const project = scratchFolder();
    const write = (file, text) => writeFileSync(join(project, file), text);

    before(() => {
      write("package.json", '{ "type": "module", "private": true }');
      install(command, project);
    });

    test("the API works, and the elements import with no DOM", () => {
      write(
        "use.js",
        `import { solve } from "knights-puzzle";
        import { KnightsPuzzle, KnightsSearch } from "knights-puzzle/elements";
        console.log(solve("${SEVEN}").distance + " " + typeof KnightsPuzzle + " " + typeof KnightsSearch);`,
      );
      assert.equal(shell(project, "node use.js"), "7 function function\n");
    });

    test("the small solver works", () => {
      write("small.js", `import { solve } from "knights-puzzle/solver"; console.log(solve("${SEVEN}").distance + "");`);
      assert.equal(shell(project, "node small.js"), "7\n");
    });

    test("the command works", () => {
      const answer = shell(project, `node_modules/.bin/knights-puzzle solve "${SEVEN}" --json`);
      assert.equal(JSON.parse(answer).distance, 7);
    });

    const typeErrors = (code) => {
      write("typed.ts", code);
      const flags = "--strict --noEmit --module nodenext --target es2022";
      return shell(project, `"${resolve("node_modules/.bin/tsc")}" ${flags} typed.ts`);
    };

    test("the types check under strict settings, with no React", () => assert.equal(typeErrors(TYPED), ""));

    for (const tag of ["knights-puzzle", "knights-search"]) {
      test(`${tag}.js alone brings the types of its tag and events`, () => {
        const code = `import "knights-puzzle/${tag}.js";
          export const board: string | undefined = document.createElement("${tag}").board;
          addEventListener("knights-error", ({ detail }) => detail.code.length);`;
        assert.equal(typeErrors(code), "");
      });
    }

    test("knights-puzzle.js brings the type of its global", () => {
      const code = 'import "knights-puzzle/knights-puzzle.js"; export const goal: string = KnightsPuzzle.GOAL;';
      assert.equal(typeErrors(code), "");
    });

    test("the elements and the small solver work in a Vite production build", async (t) => {
      write(
        "index.html",
        `<html lang="en"><script type="module">import "knights-puzzle/elements";
        import { distance } from "knights-puzzle/solver";
        document.title = distance("${SEVEN}");</script>
        <knights-puzzle></knights-puzzle><knights-search mode="figure" step="5"></knights-search>`,
      );
      await build({ root: project, configFile: false, logLevel: "error" });
      const server = await startServer(join(project, "dist"));
      t.after(() => server.close());
      const browser = await chromium.launch(CHROMIUM);
      t.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(server.origin);
      await expect(page).toHaveTitle("7");
      await page.getByRole("button", { name: "Solve", exact: true }).click();
      await expect(page.locator("knights-puzzle")).toContainText("7 moves", { timeout: 30_000 });
      await expect(page.locator("[data-figure=tree] .empty-square").nth(1)).toBeVisible({ timeout: 30_000 });
    });
  });
}
