// Builds dist/site/, and dist/offline.html from it.
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { bundle, bundleScript, CLASSIC } from "./bundle.js";
import { writeManual } from "./manual.js";
import { type Library, licenceTexts, summary } from "./notices.js";
import { offlineCopy } from "./offline-copy.js";
import { withPlaceholderStyles } from "./placeholder.js";
import { digest, serviceWorker } from "./service-worker.js";
import { bundleSiteScripts } from "./site-scripts.js";

const FOLDER = "dist/site";
/** As a script's first line, this makes Chromium compile all of it on another thread while it downloads. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

function write(file: string, content: string): void {
  writeFileSync(`${FOLDER}/${file}`, content);
}

function withNotice(code: string, libraries: Library[]): string {
  return `/*! ${summary(libraries, "licenses.md in its site")} */${code}`;
}

/** A script with no core, as text. */
async function bundleText(entry: string): Promise<{ code: string; libraries: Library[] }> {
  const { files, libraries } = await bundle({
    define: { "process.env.NODE_ENV": '"production"' },
    build: { lib: { entry, formats: ["iife"], name: "knights" }, write: false, rolldownOptions: CLASSIC },
  });
  return { code: files[0].code.trim(), libraries };
}

/**
 * The page's attribute for one of the scripts that it starts. The file's name is fixed and the script brings its own
 * styles, so a page that was cached before a deployment still works. The query makes a new page skip a cached script.
 */
function scriptAttribute(name: "site" | "iframe"): string {
  return `data-${name}="assets/${name}.js?v=${digest(readFileSync(`${FOLDER}/assets/${name}.js`)).slice(0, 8)}"`;
}

/** The two lists are the libraries in the package's modules and in the element scripts, which are already built. */
export async function buildSite(moduleLibraries: Library[], scriptLibraries: Library[]): Promise<void> {
  mkdirSync(`${FOLDER}/assets`, { recursive: true });
  cpSync("www/page/app", FOLDER, { recursive: true });
  for (const file of ["knights-puzzle.js", "knights-search.js", "solver.js"])
    cpSync(`dist/${file}`, `${FOLDER}/${file}`);
  copyFileSync("www/example.html", `${FOLDER}/example.html`);
  copyFileSync("examples/minimal.html", `${FOLDER}/minimal.html`);

  const site = await bundleSiteScripts();
  const deferred = withNotice(site.deferred, site.libraries);
  const deferredFile = `assets/deferred-${digest(deferred).slice(0, 8)}.js`;
  write(deferredFile, deferred);
  write("assets/site.js", COMPILE_HINT + withNotice(site.first(deferredFile), site.libraries));
  await bundleScript("www/page/iframe/main.ts", "site/assets/iframe.js", "small");

  const page = withPlaceholderStyles(readFileSync("index.html", "utf8").replace(/<!--.*?-->|\/\*.*?\*\/|\n */gs, ""));
  const loader = await bundleText("www/page/load.ts");
  const loaderTag = `<script ${scriptAttribute("site")} ${scriptAttribute("iframe")}>${loader.code}</script>`;
  write(
    "index.html",
    page.replace("<script></script>", () => loaderTag),
  );

  const worker = await bundleText("www/page/service-worker.ts");
  write("licenses.md", licenceTexts([...moduleLibraries, ...scriptLibraries, ...site.libraries, ...worker.libraries]));
  writeManual();

  const offline = offlineCopy(page, site.first("") + site.deferred, [...site.libraries, ...scriptLibraries]);
  for (const folder of ["dist", FOLDER]) writeFileSync(`${folder}/offline.html`, offline);
  write("sw.js", withNotice(serviceWorker(worker.code, FOLDER), worker.libraries));
}
