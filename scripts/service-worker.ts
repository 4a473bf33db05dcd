// The list of files that a built site's service worker stores.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { filesUnder } from "./shell.js";

/** offline.html is a second copy of everything, and licenses.md is also a page of the manual. */
const NOT_STORED = ["offline.html", "licenses.md", "sw.js"];

export function digest(content: string | Buffer, encoding: "hex" | "base64" = "hex"): string {
  return createHash("sha256").update(content).digest(encoding);
}

/** The bundled worker's `code`, completed for the files that are now in `folder`. */
export function serviceWorker(code: string, folder: string): string {
  const entries = filesUnder(folder)
    .map((file) => ({ url: file.slice(folder.length + 1), content: readFileSync(file) }))
    .filter(({ url }) => !NOT_STORED.includes(url))
    .map(({ url, content }) => ({
      url,
      // A file whose name changes with its content can be taken from the browser's own cache.
      revision: url.startsWith("assets/deferred-") ? null : digest(content).slice(0, 16),
      // The site's scripts must be of one version, even if a CDN still has an older one. Some hosts alter pages.
      integrity: url.startsWith("assets/") ? `sha256-${digest(content, "base64")}` : undefined,
    }));
  return code.replace("SITE_FILES", () => JSON.stringify(entries));
}
