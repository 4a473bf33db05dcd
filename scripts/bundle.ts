// Bundles www/ into the files of dist/. Each function returns the libraries that it bundled.
import { resolve } from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";
import { type Library, librariesOf } from "./notices.js";
import {
  addNotice,
  collectModules,
  declareClasses,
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
/**
 * The libraries' comments are dropped, as `addNotice` replaces them. `const` stays `const`, because the minifier of
 * older Hugo releases reorders a `var` statement that destructures.
 */
const CLASSIC = { output: { format: "iife", strict: true, comments: false, topLevelVar: false }, ...QUIET } as const;

/** Builds with a licence notice. A file on the small core has a size limit, so it leaves out the licences' texts. */
async function bundle(core: CoreName, config: InlineConfig, workerPlugins: Plugin[] = []): Promise<Library[]> {
  const modules = new Set<string>();
  // The source imports the full core. This alias replaces it with the chosen one.
  const alias = [{ find: /^\.\.\/generated(?=\/(glue|wasm)\.js$)/, replacement: resolve(CORES[core].folder) }];
  await build({
    ...config,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    resolve: { alias },
    plugins: [config.plugins, collectModules(modules), addNotice(modules, core === "full")],
    worker: { format: "iife", plugins: () => [workerPlugins, collectModules(modules)], rolldownOptions: QUIET },
    build: { target: BROWSERS, emptyOutDir: false, ...config.build },
  });
  return librariesOf(modules);
}

/** An ES module of the package. Imports that match `external` are not bundled. */
export function bundleModule(entry: string, file: string, core: CoreName, external: RegExp[] = []): Promise<Library[]> {
  const lib = { entry, formats: ["es" as const], fileName: () => file };
  return bundle(core, { build: { lib, rolldownOptions: { external } } });
}

/** A classic script that needs no other file. One on the small core has a size limit, so it is minified harder. */
export function bundleScript(entry: string, file: string, core: CoreName): Promise<Library[]> {
  const lib = { entry, formats: ["iife" as const], name: "knights", fileName: () => file };
  const shrinking = core === "small" ? [unindentTemplates, minifyAgain] : [];
  const plugins = [
    shareLitPolicy,
    declareClasses,
    core === "small" && !entry.endsWith("load.ts") && workerFirst,
    shrinking,
    wasmFirst,
    makePasteable,
  ];
  return bundle(core, { plugins, build: { lib, rolldownOptions: CLASSIC } }, shrinking);
}

export function bundleSite(): Promise<Library[]> {
  const site = {
    outDir: "dist/site",
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: CLASSIC,
    chunkSizeWarningLimit: 1000,
  };
  return bundle("full", { plugins: [makePasteable, loadWithoutCors], base: "./", build: site });
}
