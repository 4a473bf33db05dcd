// The package as a programmer gets it: installed in a project outside this checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { build } from "vite";
import { SEVEN } from "../boards.js";
import { CHROMIUM } from "../chromium.js";
import { startServer } from "../server.js";

const scratch = mkdtempSync(join(tmpdir(), "knights-package-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, program, args, env = {}) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } });

const SOURCES = {
  "the tarball, with no Rust"() {
    const packed = run(".", "npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", scratch]);
    // These stand first on PATH, and fail if the install calls for Rust.
    const traps = join(scratch, "traps");
    mkdirSync(traps);
    for (const name of ["cargo", "rustc", "rustup"])
      writeFileSync(join(traps, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    return {
      spec: join(scratch, packed.trim().split("\n").at(-1)),
      env: { PATH: traps + delimiter + process.env.PATH },
    };
  },
  "a git URL"() {
    // A repository of the files as they are now, committed or not.
    const repository = join(scratch, "repository");
    const files = run(".", "git", ["ls-files", "--cached", "--others", "--exclude-standard"]).trim().split("\n");
    for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(repository, file));
    run(repository, "git", ["init", "--quiet"]);
    run(repository, "git", ["add", "--all"]);
    run(repository, "git", [
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.invalid",
      "commit",
      "--quiet",
      "-m",
      "Copy",
    ]);
    // Sharing the target folder spares compiling the dependencies again.
    const { target_directory } = JSON.parse(run(".", "cargo", ["metadata", "--no-deps", "--format-version=1"]));
    return { spec: `git+${pathToFileURL(repository)}`, env: { CARGO_TARGET_DIR: target_directory } };
  },
};

const TYPED = `
import { analyze, generate, judge, type Move, parse, PuzzleError, search, solve } from "knights-puzzle";
import "knights-puzzle/elements";
const result = solve(generate({ distance: 5, seed: 1 }), { limit: 5 });
export const moves: Move[] = result.status === "solved" ? result.moves : [];
export const counts: number[] = [analyze("").solutions, parse("").boards.length, search("", { algorithm: "bfs" }).state.expanded];
export const verdict: number | null | undefined = judge("", { format: "uva" }).cases[0]?.distance;
export const code = (error: unknown): string => (error instanceof PuzzleError ? error.code : "");
export const position: string | null | undefined = document.querySelector("knights-puzzle")?.position;
// @ts-expect-error A limit is a number.
solve("", { limit: "7" });
// @ts-expect-error There is no such algorithm.
search("", { algorithm: "dfs" });
`;

for (const [name, prepare] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const project = mkdtempSync(join(scratch, "project-"));
    const write = (file, text) => writeFileSync(join(project, file), text);

    before(() => {
      const { spec, env } = prepare();
      write("package.json", '{ "type": "module", "private": true }');
      run(project, "npm", ["install", "--prefer-offline", spec], env);
    });

    test("the API works, and the elements import with no DOM", () => {
      write(
        "use.js",
        `import { solve } from "knights-puzzle";
        import { KnightsPuzzle, KnightsSearch } from "knights-puzzle/elements";
        console.log(solve("${SEVEN}").distance + " " + typeof KnightsPuzzle + " " + typeof KnightsSearch);`,
      );
      assert.equal(run(project, process.execPath, ["use.js"]), "7 function function\n");
    });

    test("the command works", () => {
      const command = join(project, "node_modules/.bin/knights-puzzle");
      assert.equal(JSON.parse(run(project, command, ["solve", SEVEN, "--json"])).distance, 7);
    });

    test("the types check under strict settings", () => {
      write("typed.ts", TYPED);
      const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
      assert.equal(run(project, resolve("node_modules/.bin/tsc"), [...flags, "typed.ts"]), "");
    });

    test("the elements work in a Vite production build", async (t) => {
      write(
        "index.html",
        `<html lang="en"><script type="module">import "knights-puzzle/elements";</script>
        <knights-puzzle></knights-puzzle><knights-search mode="figure" step="5"></knights-search>`,
      );
      await build({ root: project, configFile: false, logLevel: "error" });
      const server = await startServer(join(project, "dist"));
      t.after(() => server.close());
      const browser = await chromium.launch(CHROMIUM);
      t.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(server.origin);
      await page.getByRole("button", { name: "Solve", exact: true }).click();
      await expect(page.locator("knights-puzzle")).toContainText("7 moves", { timeout: 30_000 });
      await expect(page.locator("[data-figure=tree] .hole").nth(1)).toBeVisible({ timeout: 30_000 });
    });
  });
}
