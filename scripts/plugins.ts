// The build's Vite plugins.
import { minify } from "terser";
import { type Plugin, parseSync, Visitor } from "vite";
import { pasteable } from "./pasteable.js";

const NOTICE =
  "/*! knights-puzzle (MIT). Includes Lit (BSD-3-Clause), Comlink and Material Design Icons (Apache-2.0), fflate (MIT) " +
  "and others; their notices are in the site's licenses.md. */";

/** A plugin that rewrites each bundled script. Such plugins run in the order that they are listed. */
function rewriting(name: string, rewrite: (code: string) => string | Promise<string>): Plugin {
  return {
    name,
    enforce: "post",
    async generateBundle(_, files) {
      for (const file of Object.values(files)) if (file.type === "chunk") file.code = await rewrite(file.code);
    },
  };
}

export const makePasteable: Plugin = rewriting("pasteable", (code) => NOTICE + pasteable(code.trim()));

/** Letters in order of their frequency in code. */
const LETTERS = "etnrisoalucdhfpgmvbwykxjqzETNRISOALUCDHFPGMVBWYKXJQZ";

/** By default Terser picks different letters for each file, so code that the worker repeats would not compress. */
function shortName(index: number): string {
  const rest = Math.floor(index / LETTERS.length);
  return LETTERS.charAt(index % LETTERS.length) + (rest > 0 ? shortName(rest - 1) : "");
}

/** Terser's names gzip better than Vite's, but it takes seconds, so it runs only on scripts with a size limit. */
export const minifyAgain: Plugin = rewriting("minify-again", async (code) => {
  const mangle = { nth_identifier: { get: shortName } };
  const options = { ecma: 2020, compress: { passes: 2 }, mangle, format: { comments: false } } as const;
  return (await minify(code, options)).code ?? code;
});

/** Moves the wasm's base64 to the start, because a gzip block that mixes base64 with code compresses badly. */
export const wasmFirst: Plugin = rewriting("wasm-first", (code) => {
  const [literal] = code.match(/(["`])[\w+/=]{20000,}\1/) ?? [];
  if (!literal) return code;
  return `(()=>{"use strict";const knightsWasm=${literal};${code.replaceAll(literal, "knightsWasm")}})();`;
});

/** The worker repeats the wasm's glue. Bundled first, it is near enough to the other copy for gzip to save 1.5 KB. */
export const workerFirst: Plugin = {
  name: "worker-first",
  transform(code, id) {
    return this.getModuleInfo(id)?.isEntry ? `import "/www/workers/engine.ts";${code}` : undefined;
  },
};

/** Replaces each line break and indent in Lit's templates with one space. */
export const unindentTemplates: Plugin = {
  name: "unindent-templates",
  enforce: "post",
  transform: {
    filter: { id: /\/www\/.*\.ts$/, code: /\b(html|svg)`/ },
    handler(code) {
      const pieces: { start: number; end: number }[] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          if (tag.type === "Identifier" && ["html", "svg"].includes(tag.name)) pieces.push(...quasi.quasis);
        },
      }).visit(parseSync("module.js", code).program);
      const isInTemplate = (at: number): boolean => pieces.some(({ start, end }) => start <= at && at < end);
      return code.replace(/\n\s*/g, (space, at: number) => (isInTemplate(at) ? " " : space));
    },
  },
};

/** Under `trusted-types lit-html` the policy can be made only once, so the copies of Lit in our scripts share it. */
export const shareLitPolicy: Plugin = {
  name: "share-lit-policy",
  transform: {
    filter: { id: /\/lit-html\.js$/ },
    handler(code) {
      const creation = /\w+\.createPolicy\("lit-html",\{.*?\}\)/;
      if (!creation.test(code))
        this.error("Lit has changed how it creates its Trusted Types policy; update shareLitPolicy.");
      return code.replace(creation, '(globalThis[Symbol.for("knights-puzzle.lit-html")]??=$&)');
    },
  },
};

/** In a sandboxed iframe the site's own files are cross-origin, and a plain host sends no CORS headers. */
export const loadWithoutCors: Plugin = {
  name: "load-without-cors",
  transformIndexHtml: {
    order: "post",
    handler: (page) => page.replaceAll(' type="module"', " defer").replaceAll(" crossorigin", ""),
  },
};
