// The kinds of test, and how each is run.
import { availableParallelism } from "node:os";
import { fail, run, runNodeTests, tool } from "./shell.js";
import { ensureChromium, ensureProgram, ensurePython, ensureRust } from "./toolchain.js";

/** `quick` leaves out the tests that are marked as in tests/slow.ts, and `slow` runs them. */
type Speed = "quick" | "slow";
type Suite = (speed: Speed, args: string[]) => Promise<void>;

/** These also run without the default features, as knights-puzzle.js and solver.js are built. */
const SMALL_CORE_TESTS = ["reading", "reading_properties", "moves", "rules"].flatMap((name) => ["--test", name]);

async function buildForBrowser(): Promise<void> {
  await import("./build.js");
  process.env.KNIGHTS_CHROMIUM = await ensureChromium();
}

const SUITES = {
  async rust(speed, args) {
    ensureRust();
    if (speed === "slow") {
      run("cargo", "test", "--locked", "--tests", ...args, ...(args.includes("--") ? [] : ["--"]), "--ignored");
      return;
    }
    run("cargo", "test", "--locked", ...args);
    if (args.length === 0) run("cargo", "test", "--locked", "--no-default-features", ...SMALL_CORE_TESTS);
  },
  // Node 20 cannot select tests by tag, so the slow suite runs all of these.
  async node(speed, args) {
    if (speed === "slow") ensurePython();
    await import("./build.js");
    // By itself the runner leaves a core idle, which on a small machine is half of them.
    runNodeTests("tests/node", [`--test-concurrency=${availableParallelism()}`, ...args]);
  },
  async browser(speed, args) {
    await buildForBrowser();
    run(...tool("@playwright/test", "playwright"), "test", `--project=${speed}`, ...args);
  },
  async package(_, args) {
    await buildForBrowser();
    // Each file runs a build, and they share one target folder.
    runNodeTests("tests/package", ["--test-concurrency=1", ...args]);
  },
  async generators(_, args) {
    await buildForBrowser();
    process.env.KNIGHTS_HUGO = ensureProgram("KNIGHTS_HUGO", ["hugo"], ["hugo"]);
    runNodeTests("tests/generators", args);
  },
} satisfies Record<string, Suite>;

/** Runs the default kinds, or else the one that the command line names, with the arguments that follow it. */
export async function runSuites(speed: Speed, defaults: (keyof typeof SUITES)[]): Promise<void> {
  const [only, ...args] = process.argv.slice(2);
  const suites: Record<string, Suite> = SUITES;
  process.env.KNIGHTS_SUITE = speed;
  for (const name of only ? [only] : defaults) {
    const suite = suites[name] ?? fail(`There are no "${name}" tests; choose from ${Object.keys(suites).join(", ")}.`);
    const start = Date.now();
    await suite(speed, args);
    console.error(`The ${name} tests passed in ${Math.round((Date.now() - start) / 1000)} s.`);
  }
}
