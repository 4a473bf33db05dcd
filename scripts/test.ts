// `npm test`: every test. `npm test -- rust`, `-- node` or `-- browser [Playwright's arguments]` runs one kind.
import { readdirSync } from "node:fs";
import { fail, run, tool } from "./shell.js";
import { ensureChromium, ensureRust } from "./toolchain.js";

const [only, ...rest] = process.argv.slice(2);

const suites: Record<string, () => Promise<void>> = {
  async rust() {
    ensureRust();
    run("cargo", "test", "--locked", ...rest);
  },
  async node() {
    await import("./build.js");
    const files = readdirSync("tests/node").filter((name) => name.endsWith(".test.ts"));
    run(process.execPath, "--import", "tsx", "--test", ...rest, ...files.map((name) => `tests/node/${name}`));
  },
  async browser() {
    await import("./build.js");
    process.env.KNIGHTS_CHROMIUM = await ensureChromium();
    run(...tool("@playwright/test", "playwright"), "test", ...rest);
  },
};

for (const name of only ? [only] : Object.keys(suites)) {
  await (suites[name] ?? fail(`There are no "${name}" tests; choose from ${Object.keys(suites).join(", ")}.`))();
}
