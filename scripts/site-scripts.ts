// Bundles the site's code into two classic scripts: what www/page/main.ts imports statically, and all the rest.
// Each is a table of CommonJS chunks with their styles, as the bundler cannot split a classic script by itself.
import { resolve } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { bundle, CLASSIC, CORE_IMPORT } from "./bundle.js";
import type { Library } from "./notices.js";
import { unindentTemplates } from "./plugins.js";

interface SiteScripts {
  /** The first script, given the address of the second. With no address, the second must follow it in the same tag. */
  first(deferredAddress: string): string;
  deferred: string;
  libraries: Library[];
}

const ENTRY = "main.js";

/** Runs the first chunk. A chunk is evaluated once, when it is first required. */
const RUNTIME = `{const loaded={},require=(name)=>(loaded[name]||knightsChunks[name](loaded[name]={},require),loaded[name]);require("./${ENTRY}")}`;

/** Lets the page change its core. Workers are bundled separately, and get the full core's bindings. */
const switchableCore: Plugin = {
  name: "switchable-core",
  enforce: "pre",
  resolveId: {
    filter: { id: CORE_IMPORT },
    handler: (_, importer) => (importer?.includes("/www/core/") ? resolve("www/page/core.ts") : undefined),
  },
};

/** Makes each `import()` wait for the second script. */
const deferImports: Plugin = {
  name: "defer-imports",
  transform: {
    filter: { id: /\/www\/.*\.ts$/, code: /\bimport\("/ },
    handler: (code) =>
      `import { loadDeferred as __loadDeferred } from "/www/page/load-script.ts";` +
      code.replace(/\bimport\("[^"]+"\)/g, "__loadDeferred().then(() => $&)"),
  },
};

function script(chunks: Rolldown.OutputChunk[], files: Rolldown.RolldownOutput["output"]): string {
  const sheets = chunks.flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]);
  const css = files
    .map((file) => (file.type === "asset" && sheets.includes(file.fileName) ? file.source : ""))
    .join("");
  const table = chunks.map(({ fileName, code }) => `"./${fileName}"(exports,require){${code}}`);
  return (
    `"use strict";Object.assign(globalThis.knightsChunks??={},{${table.join()}});` +
    `document.head.append(Object.assign(document.createElement("style"),{textContent:${JSON.stringify(css)}}));`
  );
}

export async function bundleSiteScripts(): Promise<SiteScripts> {
  const output = { ...CLASSIC.output, format: "cjs", dynamicImportInCjs: false, chunkFileNames: "[name].js" } as const;
  const { files, libraries } = await bundle({
    plugins: [switchableCore, deferImports, unindentTemplates],
    build: {
      lib: { entry: "www/page/main.ts", formats: ["cjs"], fileName: () => ENTRY },
      write: false,
      cssCodeSplit: true,
      rolldownOptions: { ...CLASSIC, output, preserveEntrySignatures: false },
    },
  });
  const chunks = files.filter((file) => file.type === "chunk");
  const isStatic = new Set([ENTRY]);
  for (const name of isStatic) {
    for (const imported of chunks.find(({ fileName }) => fileName === name)?.imports ?? []) isStatic.add(imported);
  }
  const part = (isFirst: boolean): string =>
    script(
      chunks.filter(({ fileName }) => isStatic.has(fileName) === isFirst),
      files,
    );
  return {
    first: (address) => `${part(true).replaceAll("DEFERRED_SCRIPT", JSON.stringify(address))}${RUNTIME}`,
    deferred: part(false),
    libraries,
  };
}
