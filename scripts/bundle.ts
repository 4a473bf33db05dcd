// Bundles www/ into the files of dist/.
import { resolve } from "node:path";
import { build, type InlineConfig } from "vite";
import {
  loadWithoutCors,
  makePasteable,
  minifyAgain,
  shareLitPolicy,
  unindentTemplates,
  wasmFirst,
  workerFirst,
} from "./plugins.js";
import { CORES, type CoreName } from "./wasm.js";

const BROWSERS = ["chrome115", "firefox115", "safari16.4"];
/** Turns off the warning that Terser is slow. */
const QUIET = { checks: { bundlerTimings: false } };
/** The libraries' comments are dropped; `makePasteable` adds one notice that points to their licences. */
const CLASSIC = { output: { format: "iife", strict: true, comments: false }, ...QUIET } as const;

/** The source imports the full core. This alias replaces it with the chosen one. */
function configFor(core: CoreName): InlineConfig {
  const alias = [{ find: /^\.\.\/generated(?=\/(glue|wasm)\.js$)/, replacement: resolve(CORES[core].folder) }];
  return { configFile: false, logLevel: "warn", publicDir: false, worker: { format: "iife" }, resolve: { alias } };
}

/** An ES module of the package. Imports that match `external` are not bundled. */
export async function bundleModule(
  entry: string,
  file: string,
  core: CoreName,
  external: RegExp[] = [],
): Promise<void> {
  const lib = { entry, formats: ["es" as const], fileName: () => file };
  await build({
    ...configFor(core),
    build: { lib, target: BROWSERS, emptyOutDir: false, rolldownOptions: { external } },
  });
}

/** A classic script that needs no other file. One on the small core has a size limit, so it is minified harder. */
export async function bundleScript(entry: string, file: string, core: CoreName): Promise<void> {
  const lib = { entry, formats: ["iife" as const], name: "knights", fileName: () => file };
  const shrinking = core === "small" ? [unindentTemplates, minifyAgain] : [];
  await build({
    ...configFor(core),
    plugins: [shareLitPolicy, core === "small" && workerFirst, shrinking, wasmFirst, makePasteable],
    worker: { format: "iife", plugins: () => shrinking, rolldownOptions: QUIET },
    build: { lib, target: BROWSERS, emptyOutDir: false, rolldownOptions: CLASSIC },
  });
}

export async function bundleSite(): Promise<void> {
  const site = {
    outDir: "dist/site",
    target: BROWSERS,
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: CLASSIC,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.md" },
  };
  await build({ ...configFor("full"), plugins: [makePasteable, loadWithoutCors], base: "./", build: site });
}
