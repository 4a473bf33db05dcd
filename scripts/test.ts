// `npm test`: every test. `npm test -- KIND [its runner's arguments]` runs one kind: rust, node, browser or package.
import { fail, run, runNodeTests, tool } from "./shell.js";
import { ensureChromium, ensureRust } from "./toolchain.js";

const [only, ...rest] = process.argv.slice(2);

const suites: Record<string, () => Promise<void>> = {
  async rust() {
    ensureRust();
    run("cargo", "test", "--locked", ...rest);
  },
  async node() {
    await import("./build.js");
    runNodeTests("tests/node", rest);
  },
  async browser() {
    await import("./build.js");
    process.env.KNIGHTS_CHROMIUM = await ensureChromium();
    run(...tool("@playwright/test", "playwright"), "test", ...rest);
  },
  async package() {
    await import("./build.js");
    process.env.KNIGHTS_CHROMIUM = await ensureChromium();
    runNodeTests("tests/package", rest);
  },
};

for (const name of only ? [only] : Object.keys(suites)) {
  await (suites[name] ?? fail(`There are no "${name}" tests; choose from ${Object.keys(suites).join(", ")}.`))();
}
