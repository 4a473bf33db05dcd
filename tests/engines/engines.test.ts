import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { solve } from "../../dist/index.js";
import { GOAL, SEVEN, SWAP } from "../boards.js";
import { STRICT_CSP, startServer } from "../server.js";
import { eventually, firefox, webkit } from "./drivers.js";

const PUZZLE = 'document.querySelector("knights-puzzle")';
const SEARCH = 'document.querySelector("knights-search")';

/** Counts the workers that the page tries to start, and the messages that come from them. */
const WORKER_SPY = `var workers = { tried: 0, heard: 0 };
Worker = class extends Worker {
  constructor(...args) {
    workers.tried++;
    super(...args);
    this.addEventListener("message", () => workers.heard++);
  }
};`;

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  describe(name, () => {
    let browser = null;
    let server = null;
    let other = null;
    before(async () => {
      [server, other] = [await startServer(), await startServer()];
      browser = await launch();
    });
    after(async () => {
      server.close();
      other.close();
      await browser?.close();
    });

    const until = (expression) => eventually(expression, () => browser.evaluate(expression));
    const says = (text, host = PUZZLE) => until(`${host}.shadowRoot.textContent.includes(${JSON.stringify(text)})`);

    /** A real click on the middle of an element. */
    async function click(element) {
      const { x, y } = await until(`(() => {
        const element = ${element};
        element.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = element.getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      })()`);
      await browser.click(x, y);
    }
    const press = (label, root = `${PUZZLE}.shadowRoot`) =>
      click(`[...${root}.querySelectorAll("button")].find((button) => button.textContent.trim() === "${label}")`);

    async function playAndSolve() {
      const [first] = solve(SEVEN).moves;
      await click(`${PUZZLE}.shadowRoot.querySelector("[data-square=${first.from}]")`);
      await until(`${PUZZLE}.position === "${first.board}"`);
      await press("Solve");
      await says("Shortest solution: 6 moves");
    }

    test("a game is played to the goal on the site", async () => {
      await browser.goto(`${server.site}#lang=en`);
      for (const { from, board } of solve(SEVEN).moves) {
        await click(`${PUZZLE}.shadowRoot.querySelector("[data-square=${from}]")`);
        await until(`${PUZZLE}.position === "${board}"`);
      }
      await says("That is the fewest possible.");
      assert.equal(await browser.evaluate(`${PUZZLE}.position`), GOAL);
      assert.match(await browser.evaluate("location.hash"), /moves=e5d3/);
    });

    test("a far board is solved, and the Embed dialog draws its pictures", async () => {
      await browser.goto(`${other.site}#board=${SWAP}&lang=en`);
      await press("Solve");
      await says("36 moves");
      const goalWidth = `${PUZZLE}.shadowRoot.querySelector(".goal svg").getBoundingClientRect().width`;
      assert.ok((await browser.evaluate(goalWidth)) <= 9 * 16, "the goal is drawn at most 9em wide");
      await press("Embed", "document");
      await press("Pictures", "document");
      await until(
        '[...document.querySelectorAll("dialog img")].filter((image) => image.naturalWidth > 300).length === 3',
      );
    });

    const tag = () =>
      `<script src="${other.origin}/knights-puzzle.js"></script><knights-puzzle lang="en"></knights-puzzle>`;

    test("the script works from another origin, with a worker", async () => {
      await browser.goto(server.page(server.script(WORKER_SPY) + tag()));
      await playAndSolve();
      assert.ok(await browser.evaluate("workers.heard > 0"));
    });

    test("both scripts work under a strict policy, with no worker", async () => {
      const lab = '<script src="/knights-search.js"></script><knights-search mode="figure" step="5"></knights-search>';
      const policy = `${STRICT_CSP}; trusted-types lit-html`;
      await browser.goto(other.page(other.script(WORKER_SPY) + tag() + lab, { "content-security-policy": policy }));
      await playAndSolve();
      await browser.evaluate(`${SEARCH}.scrollIntoView()`);
      await until(`${SEARCH}.shadowRoot.querySelectorAll("[data-figure=tree] .empty-square").length > 1`);
      const { tried, heard } = await browser.evaluate("workers");
      assert.ok(tried > 0, "a worker is tried first");
      assert.equal(heard, 0);
    });

    test("where wasm is forbidden, the board names the missing directive", async () => {
      await browser.goto(other.page(tag(), { "content-security-policy": "script-src 'self'" }));
      await says("'wasm-unsafe-eval'");
    });

    test("the script solves in a sandboxed iframe", async () => {
      const inner = other.page(`${tag().replace("lang=", 'mode="solution" lang=')}
        <script>setInterval(() => parent.postMessage(${PUZZLE}.shadowRoot.textContent, "*"), 100)</script>`);
      await browser.goto(
        server.page(`<iframe sandbox="allow-scripts" src="${inner}"></iframe>
          <script>onmessage = ({ data }) => { document.title = data }</script>`),
      );
      await until('document.title.includes("7 moves")');
    });

    test("the site's embed view solves in a sandboxed iframe", async () => {
      const reporter = `<script>setInterval(() => parent.postMessage(${PUZZLE}?.shadowRoot?.textContent, "*"), 100)</script>`;
      const inner = other.page(`<base href="${other.site}">${readFileSync("dist/site/index.html", "utf8")}${reporter}`);
      await browser.goto(
        server.page(`<iframe sandbox="allow-scripts" src="${inner}#view=embed&mode=solution&lang=en"></iframe>
          <script>onmessage = ({ data }) => { document.title = data }</script>`),
      );
      await until('document.title.includes("7 moves")');
    });

    test("after one visit, the site works with no server", async () => {
      const host = await startServer();
      try {
        await browser.goto(host.site);
        await until("navigator.serviceWorker.controller !== null");
      } finally {
        host.close();
      }
      await browser.goto(`${host.site}index.html#lang=en`);
      await playAndSolve();
    });

    test("the offline copy plays, solves and searches from a file", async () => {
      await browser.goto(`${pathToFileURL("dist/offline.html")}#lang=en`);
      await playAndSolve();
      await click('document.querySelector("nav a:last-child")');
      await press("Show the whole lab", "document");
      await press("Skip to end", `${SEARCH}.shadowRoot`);
      await says("Solved in 7 moves", SEARCH);
    });
  });
}
