// Response times on the site, in Chromium with the processor slowed down.
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { PRESETS } from "../www/game/presets.js";
import { duration } from "./bench-figures.js";
import { ensureChromium } from "./toolchain.js";

const SLOWDOWN = 6;
/** Between a move and the click that follows it. */
const PAUSE_MILLISECONDS = 500;

interface Puzzle {
  board: string;
  goal: string;
}

type Api = typeof import("../www/api/index.js");
type Help = "Solve" | "Hint";

/** Opens the play view, and gives the microseconds until it shows the fewest count. */
async function open(page: Page, { board, goal }: Puzzle, hasWorkers: boolean): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  if (!hasWorkers) await page.addInitScript("delete window.Worker");
  await page.goto(`${pathToFileURL("dist/offline.html")}#board=${board}&goal=${goal}&lang=en`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector("knights-puzzle")?.shadowRoot?.querySelector('[part~="fewest"]') && performance.now(),
  );
  return Number(await shown.jsonValue()) * 1000;
}

/** The microseconds from a click until the frame with the answer's arrow has been drawn. */
function timeClick(page: Page, help: Help): Promise<number> {
  return page.getByRole("button", { name: help, exact: true }).evaluate(async (button: HTMLElement) => {
    const root = button.getRootNode() as ShadowRoot;
    if (root.querySelector(".arrow")) throw new Error("An arrow is shown before the click.");
    const started = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (!root.querySelector(".arrow"));
    await new Promise((resolve) => setTimeout(resolve));
    return (performance.now() - started) * 1000;
  });
}

/** A move that leaves the page's cached solution, so that it has to search again. */
function offSolutionMove({ neighbors, solve }: Api, { board, goal }: Puzzle): string | undefined {
  const result = solve(board, { goal });
  return neighbors(board).find(({ from }) => result.status === "solved" && from !== result.moves[0]?.from)?.from;
}

async function responseTimes(browser: Browser, api: Api, puzzle: Puzzle, hasWorkers: boolean): Promise<number[]> {
  const [counts, clicks]: [number[], number[]] = [[], []];
  for (const square of [undefined, offSolutionMove(api, puzzle)]) {
    for (const help of ["Solve", "Hint"] as const) {
      const page = await browser.newPage();
      counts.push(await open(page, puzzle, hasWorkers));
      if (square) {
        await page.locator(`knights-puzzle [data-square="${square}"]`).click();
        await page.waitForTimeout(PAUSE_MILLISECONDS);
      }
      clicks.push(await timeClick(page, help));
      await page.close();
    }
  }
  return [Math.max(...counts), ...clicks];
}

export async function pageTable(api: Api): Promise<[string[], string[][]]> {
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  const rows: string[][] = [];
  try {
    for (const [name, puzzle] of Object.entries({ "The 7th Guest": PRESETS.guest, "39 moves": PRESETS.farthest })) {
      for (const hasWorkers of [true, false]) {
        rows.push([
          name,
          hasWorkers ? "yes" : "no",
          ...(await responseTimes(browser, api, puzzle, hasWorkers)).map(duration),
        ]);
      }
    }
  } finally {
    await browser.close();
  }
  const clicks = ["Solve", "Hint", "Solve after a move", "Hint after a move"];
  return [[`Site, ${SLOWDOWN}× slower`, "Workers", "Load to count", ...clicks], rows];
}
