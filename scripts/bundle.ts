// Bundles www/ into the files of dist/.
import { chmodSync } from "node:fs";
import { resolve } from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";
import { CORES } from "./wasm.js";

const BROWSERS = ["chrome115", "firefox115", "safari16.4"];
const common = {
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  worker: { format: "iife" },
} satisfies InlineConfig;

const NOTICE =
  "/*! knights-puzzle (MIT). Includes Lit (BSD-3-Clause), Comlink and Material Design Icons (Apache-2.0), fflate (MIT) " +
  "and others; their notices are in the site's licenses.md. */\n";

/**
 * Makes scripts safe to paste between script tags, and pure ASCII, since a host page may be in any encoding. These
 * characters stand only in strings, templates and patterns, where an escape means the same.
 */
const pasteable: Plugin = {
  name: "pasteable",
  enforce: "post",
  generateBundle(_, files) {
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(files)) {
      if (file.type === "chunk") file.code = NOTICE + file.code.replace(/<(?=\/script|!--)|[\u0080-\uffff]/gi, escaped);
    }
  },
};

/** An ES module of the package. What matches `external` stays an import. */
export async function bundleModule(entry: string, file: string, external: RegExp[] = []): Promise<void> {
  const lib = { entry, formats: ["es" as const], fileName: () => file };
  await build({ ...common, build: { lib, target: BROWSERS, emptyOutDir: false, rolldownOptions: { external } } });
}

/** A classic script that needs no other file. */
export async function bundleScript(entry: string, file: string, core: keyof typeof CORES): Promise<void> {
  const lib = { entry, formats: ["iife" as const], name: "knights", fileName: () => file };
  const alias = [{ find: /^\.\.\/generated(?=\/(glue|wasm)\.js$)/, replacement: resolve(CORES[core].folder) }];
  await build({
    ...common,
    plugins: [pasteable],
    resolve: { alias },
    build: { lib, target: BROWSERS, emptyOutDir: false },
  });
}

export async function bundleCommand(): Promise<void> {
  await bundleModule("www/cli/main.ts", "cli.js", [/^node:/]);
  chmodSync("dist/cli.js", 0o755);
}

export async function bundleSite(): Promise<void> {
  const site = {
    outDir: "dist/site",
    target: BROWSERS,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.md" },
  };
  await build({ ...common, plugins: [pasteable], base: "./", build: site });
}
