// The build's Vite plugins.
import { minify } from "terser";
import { type Plugin, parseSync, Visitor } from "vite";
import { librariesOf, licenceTexts, summary } from "./notices.js";
import { pasteable } from "./pasteable.js";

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

export const makePasteable: Plugin = rewriting("pasteable", (code) => pasteable(code.trim()));

/** Adds the id of every module whose code is in the bundle to `modules`. */
export function collectModules(modules: Set<string>): Plugin {
  return {
    name: "collect-modules",
    renderChunk(_, chunk) {
      for (const [id, { renderedLength }] of Object.entries(chunk.modules)) if (renderedLength > 0) modules.add(id);
    },
  };
}

/** Starts each script with a licence notice. Without `hasTexts`, the notice points to the site's file of licences. */
export function addNotice(modules: Set<string>, hasTexts: boolean): Plugin {
  return rewriting("add-notice", (code) => {
    const libraries = librariesOf(modules);
    const notice = `/*! ${summary(libraries, hasTexts ? "at the end of this file" : "licenses.md in its site")} */`;
    const texts = hasTexts ? `/* ${licenceTexts(libraries).replace(/\s+/g, " ")}*/` : "";
    return code.replace(/^(#!.*\n)?/, (shebang) => shebang + notice) + texts;
  });
}

/**
 * The bundler writes a class that refers to itself as `var A = class A {}`. Hugo's minifier binds the inner references
 * of such an expression to any outer variable of the same name, but handles a declaration correctly.
 */
export const declareClasses: Plugin = {
  name: "declare-classes",
  renderChunk: (code) => code.replace(/^\s*var ([\w$]+) = (?=class \1 )/gm, ""),
};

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
