// Packs the whole site into one file.
import { readFileSync } from "node:fs";
import { type Library, licenceTexts, summary } from "./notices.js";
import { pasteable } from "./pasteable.js";

function fromSite(path: string): string {
  return readFileSync(`dist/site/${path}`, "utf8");
}

/** A page with the scripts and style sheets that it names inside it. */
function inlined(page: string): string {
  const styled = page.replace(
    /<link rel="stylesheet" href="(.+?)" \/>/g,
    (_, file: string) => `<style>${fromSite(file)}</style>`,
  );
  return styled.replace(
    /<script([^>]*) src="([^"]+)"><\/script>/g,
    // An inline script can be deferred only by making it a module.
    (_, attributes: string, file: string) =>
      `<script${attributes.includes("defer") ? ' type="module"' : ""}>${fromSite(file)}</script>`,
  );
}

/** `page` is index.html with an empty script element, which gets `code`. */
export function offlineCopy(page: string, code: string, libraries: Library[]): string {
  // www/page/files.ts reads these.
  const files = {
    "knights-puzzle.js": fromSite("knights-puzzle.js"),
    "knights-search.js": fromSite("knights-search.js"),
    // The offline copy has no other pages to link to.
    "example.html": inlined(fromSite("example.html").replace(/<p (id|class)="site-links">.*?<\/p>/gs, "")),
  };
  const data = `<script type="application/json" id="inlined-files">${JSON.stringify(files).replaceAll("<", "\\u003c")}</script>`;
  const whole = page
    .replace(/<link rel="(manifest|apple-touch-icon)".*?>/g, "")
    .replaceAll("icon.svg", `data:image/svg+xml;base64,${btoa(fromSite("icon.svg"))}`)
    .replace("<script></script>", () => `${data}<script>${pasteable(code)}</script>`);
  // The texts go last, because a browser looks for the page's encoding only in its first 1,024 bytes.
  return `<!-- ${summary(libraries, "at the end of this file")} -->\n${whole}<!--\n${licenceTexts(libraries)}-->\n`;
}
