// A loopback server for the tests: dist/ as it is, and pages that a test adds.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const STRICT_CSP = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".js": "text/javascript",
  ".css": "text/css",
};

/** `fileHeaders` are sent with each file that is found. */
export async function startServer(folder = "dist", fileHeaders = {}) {
  let root = folder;
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = () => readFile(join(root, path)).then((body) => ({ body, headers: fileHeaders }));
    const { body, headers } = pages.get(path) ?? (await file().catch(() => ({})));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** The site's address. It is not at the root, because it must work under any path. */
    site: `${origin}/site/`,
    /** Serves `body` as a page, and returns its address. */
    page(body, headers = {}) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, { body: `<!doctype html><title>Host</title>${body}`, headers });
      return origin + path;
    },
    /** Serves `body` as a script, and returns the tag that loads it. */
    script(body) {
      const path = `/script-${pages.size}.js`;
      pages.set(path, { body });
      return `<script src="${origin}${path}"></script>`;
    },
    /** Serves another folder from now on. The files of the earlier one are gone. */
    deploy(next) {
      root = next;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
