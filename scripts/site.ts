// Completes dist/site/, and packs all of it into dist/offline.html.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { type Library, licenceTexts, summary } from "./notices.js";

const SCRIPTS = ["knights-puzzle.js", "knights-search.js"];

function fromSite(path: string): string {
  return readFileSync(`dist/site/${path}`, "utf8");
}

/** A page with its scripts, style sheets and icon inside it. */
function inlined(page: string): string {
  const linked = /<script([^>]*) src="([^"]+)"><\/script>|<link rel="(stylesheet|icon)"[^>]* href="(\.[^"]+)"[^>]*>/g;
  return page.replace(linked, (_, attributes: string, script?: string, relation?: string, href = "") => {
    // An inline script can be deferred only by making it a module.
    if (script) return `<script${attributes.includes("defer") ? ' type="module"' : ""}>${fromSite(script)}</script>`;
    if (relation === "stylesheet") return `<style>${fromSite(href)}</style>`;
    return `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(fromSite(href))}">`;
  });
}

/** The whole site in one file. `page` is index.html, naming the site's script directly. */
function offlineCopy(page: string): string {
  // www/page/files.ts reads these.
  const files = {
    ...Object.fromEntries(SCRIPTS.map((name) => [name, fromSite(name)])),
    // The offline copy has no other pages to link to.
    "example.html": inlined(fromSite("example.html").replace(/<p (id|class)="site-links">.*?<\/p>/gs, "")),
  };
  const data = `<script type="application/json" id="inlined-files">${JSON.stringify(files).replaceAll("<", "\\u003c")}</script>`;
  return inlined(page.replace("</body>", () => `${data}\n</body>`));
}

export function completeSite(libraries: Library[]): void {
  for (const script of [...SCRIPTS, "solver.js"]) copyFileSync(`dist/${script}`, `dist/site/${script}`);
  copyFileSync("www/page/icon.svg", "dist/site/icon.svg");
  copyFileSync("www/example.html", "dist/site/example.html");
  copyFileSync("examples/minimal.html", "dist/site/minimal.html");

  const page = fromSite("index.html");
  // The texts go last, because a browser looks for the page's encoding only in its first 1,024 bytes.
  const offline = `<!-- ${summary(libraries, "at the end of this file")} -->\n${offlineCopy(page)}<!--\n${licenceTexts(libraries)}-->\n`;
  for (const path of ["dist/offline.html", "dist/site/offline.html"]) writeFileSync(path, offline);
  // www/page/load.ts chooses between the two scripts.
  const loader = '<script defer src="./assets/load.js" data-iframe="./assets/iframe.js" data-site=';
  writeFileSync("dist/site/index.html", page.replace("<script defer src=", loader));
}
