// The wait for a first move, and what is downloaded before it, on a slow phone with nothing cached.
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { duration, figure, quantile } from "./bench-figures.js";
import { filesUnder } from "./shell.js";
import { ensureChromium } from "./toolchain.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const SLOWDOWN = 4;
const RUNS = 7;
const BASELINE = '<!doctype html><script src="knights-puzzle.js"></script><knights-puzzle></knights-puzzle>';
const PAGES = { "`knights-puzzle.js` in an empty page": "baseline.html", "The site": "index.html" };

interface Visit {
  micros: number;
  bytes: number;
}

/** Serves the site gzipped, as GitHub Pages does. */
async function startServer(): Promise<Server> {
  const files = new Map(filesUnder("dist/site").map((file) => [file.replace("dist/site", ""), readFileSync(file)]));
  files.set("/baseline.html", Buffer.from(BASELINE));
  for (const [path, content] of files) files.set(path, gzipSync(content));
  const server = createServer(({ url = "" }, response) => {
    const body = files.get(url.replace(/\?.*/, ""));
    const type = url.endsWith(".html") ? "text/html" : "text/javascript";
    response.writeHead(body ? 200 : 404, body && { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

/**
 * Runs in the page, from its start. Waits for the frame that shows the knights, and makes a move to prove that one can
 * be made. Counts every file that was requested by then, whether or not it had arrived.
 */
const WATCH = `globalThis.firstMove = new Promise(async (resolve, reject) => {
  const puzzle = () => document.querySelector("knights-puzzle");
  const square = () => puzzle()?.shadowRoot?.querySelector("[data-square=e5]");
  while (!square()) await new Promise(requestAnimationFrame);
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    const [time, before] = [performance.now(), puzzle().position];
    square().click();
    puzzle().updateComplete.then(() => (puzzle().position === before ? reject(new Error("No move.")) : resolve(time)));
  };
  channel.port2.postMessage(0);
})`;

async function visit(browser: Browser, address: string): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 390, height: 750 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(WATCH);
  await page.goto(address, { waitUntil: "commit" });
  const milliseconds: number = await page.evaluate("firstMove");
  await page.waitForLoadState("networkidle");
  const bytes = await page.evaluate((time) => {
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const early = (entries as PerformanceResourceTiming[]).filter(({ startTime }) => startTime < time);
    return early.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  }, milliseconds);
  await page.close();
  return { micros: milliseconds * 1000, bytes };
}

export async function firstVisitTable(): Promise<[string[], string[][]]> {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  const pages = Object.entries(PAGES).map(([name, file]) => ({ name, file, visits: [] as Visit[] }));
  try {
    // The pages take turns, so that a busy moment of the machine affects both.
    for (let run = 0; run < RUNS; run++) {
      for (const { file, visits } of pages) {
        visits.push(await visit(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/${file}`));
      }
    }
  } finally {
    await browser.close();
    server.close();
  }
  const wait = (visits: Visit[] = [], share = 0.5): number =>
    quantile(
      visits.map(({ micros }) => micros),
      share,
    );
  const rows = pages.map(({ name, visits }) => [
    name,
    duration(wait(visits)),
    duration(wait(visits, 1)),
    `${figure(wait(visits) / wait(pages[0]?.visits))}×`,
    `${figure(Math.max(...visits.map(({ bytes }) => bytes)) / 1000)} KB`,
  ]);
  return [["First move", "Median", "Worst", "÷ baseline", "Gzipped"], rows];
}
