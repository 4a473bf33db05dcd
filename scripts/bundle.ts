// Bundles www/ into the files of dist/.
import { resolve } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { type Library, librariesOf } from "./notices.js";
import {
  addNotice,
  collectModules,
  declareClasses,
  makePasteable,
  minifyAgain,
  shareLitPolicy,
  unindentTemplates,
  wasmFirst,
  workerFirst,
} from "./plugins.js";
import { CORES, type CoreName } from "./wasm.js";

export const CORE_IMPORT = /^\.\.\/generated\/(glue|wasm)\.js$/;
const BROWSERS = ["chrome115", "firefox115", "safari16.4"];
/** Turns off the warning that Terser is slow. */
const QUIET = { checks: { bundlerTimings: false } };
/**
 * The libraries' comments are dropped, as `addNotice` replaces them. `const` stays `const`, because the minifier of
 * older Hugo releases reorders a `var` statement that destructures.
 */
export const CLASSIC = {
  output: { format: "iife", strict: true, comments: false, topLevelVar: false },
  ...QUIET,
} as const;

interface Bundle {
  files: Rolldown.RolldownOutput["output"];
  libraries: Library[];
}

interface Settings extends InlineConfig {
  /** The core that www/core imports. Default: the full one. */
  core?: CoreName;
  /** Whether to start the file with a licence notice. One on the small core has a size limit, so it gets a short one. */
  hasNotice?: boolean;
  workerPlugins?: Plugin[];
}

export async function bundle({ core = "full", hasNotice, workerPlugins = [], ...config }: Settings): Promise<Bundle> {
  const modules = new Set<string>();
  const small = { find: CORE_IMPORT, replacement: `${resolve(CORES.small.folder)}/$1.js` };
  const result = await build({
    ...config,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    resolve: { alias: core === "small" ? [small] : [] },
    plugins: [config.plugins, collectModules(modules), hasNotice && addNotice(modules, core === "full")],
    worker: { format: "iife", plugins: () => [workerPlugins, collectModules(modules)], rolldownOptions: QUIET },
    build: { target: BROWSERS, emptyOutDir: false, ...config.build },
  });
  const files = ([result].flat()[0] as Rolldown.RolldownOutput).output;
  return { files, libraries: librariesOf(modules) };
}

/** An ES module of the package. Imports that match `external` are not bundled. Returns the libraries that are. */
export async function bundleModule(
  entry: string,
  file: string,
  core: CoreName,
  external: RegExp[] = [],
): Promise<Library[]> {
  const lib = { entry, formats: ["es" as const], fileName: () => file };
  return (await bundle({ core, hasNotice: true, build: { lib, rolldownOptions: { external } } })).libraries;
}

/** A classic script that needs no other file. One on the small core has a size limit, so it is minified harder. */
export async function bundleScript(entry: string, file: string, core: CoreName): Promise<Library[]> {
  const lib = { entry, formats: ["iife" as const], name: "knights", fileName: () => file };
  const shrinking = core === "small" ? [unindentTemplates, minifyAgain] : [];
  const { libraries } = await bundle({
    core,
    hasNotice: true,
    plugins: [shareLitPolicy, declareClasses, core === "small" && workerFirst, shrinking, wasmFirst, makePasteable],
    workerPlugins: shrinking,
    // With `cssCodeSplit`, the script adds the style sheets that it imports to the page.
    build: { lib, cssCodeSplit: true, rolldownOptions: CLASSIC },
  });
  return libraries;
}
