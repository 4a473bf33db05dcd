// The elements adapt to the host page: its theme, colours, layout and print styles.
import AxeBuilder from "@axe-core/playwright";
import { solve } from "../../dist/index.js";
import { SEVEN } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import { button } from "./play-helpers.js";

const SCRIPTS = '<script src="/knights-puzzle.js"></script><script src="/knights-search.js"></script>';
const tag = (name, attributes = "") => `<knights-${name} ${attributes}></knights-${name}>`;
const both = (attributes = "") => tag("puzzle", attributes) + tag("search", `mode="figure" step="4" ${attributes}`);
const DIAGRAM = tag("puzzle", 'mode="diagram"');
const WON = `moves="a5-c4 c4-a5 ${solve(SEVEN)
  .moves.map(({ from, to }) => `${from}-${to}`)
  .join(" ")}"`;
const elementsOf = (page) => page.locator("knights-puzzle, knights-search");
const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function expectScheme(page, scheme) {
  const schemes = (frames) => [...new Set(frames.map((frame) => getComputedStyle(frame).colorScheme))];
  const expected = scheme === "light" ? "light only" : scheme;
  await expect.poll(() => page.locator("[part=frame]").evaluateAll(schemes)).toEqual([expected]);
}

/** Ways for a page to switch to dark mode, as [its style sheet, the script that its toggle runs]. */
const TOGGLES = {
  "color-scheme": ["", 'document.documentElement.style.colorScheme = on ? "dark" : "light"'],
  "a class": [".dark { color: #ddd }", 'document.documentElement.classList.toggle("dark", on)'],
  "a data attribute on a wrapper": [
    "[data-night=true] { color: oklch(0.9 0.02 250) }",
    'document.querySelector("main").dataset.night = on',
  ],
  "a style sheet": ["", 'document.querySelector("style").textContent = on ? "body { color: lab(90 0 0) }" : ""'],
  "a checkbox, with no script": [
    ":checked ~ main { color: color(display-p3 0.9 0.9 0.9 / 0.8) }",
    'document.querySelector("input").checked = on',
  ],
  "a background, with light text only for paragraphs": [
    "body { transition: background 0.2s } .dark body { background: #111 } .dark p { color: #eee }",
    'document.documentElement.classList.toggle("dark", on)',
  ],
  "a slow transition": [
    "body { color: #222; transition: color 0.4s 0.1s } .dark { color: #eee }",
    'document.body.classList.toggle("dark", on)',
  ],
};

for (const [name, [styles, toggle]] of Object.entries(TOGGLES)) {
  test(`theme="page" follows a toggle that uses ${name}`, async ({ page, server }) => {
    // The reader's preference must be ignored.
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(
      server.page(`${SCRIPTS}<style>${styles}</style><input type="checkbox"><main>${both('theme="page"')}</main>`),
    );
    await expectScheme(page, "light");
    for (const on of [true, false]) {
      await page.evaluate(`{ const on = ${on}; ${toggle} }`);
      await expectScheme(page, on ? "dark" : "light");
    }
  });
}

test('theme="page" is right when first painted, after being hidden, and after being moved', async ({
  page,
  server,
}) => {
  const board = tag("puzzle", 'theme="page" mode="diagram"');
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(
    server.page(`${SCRIPTS}<meta name="color-scheme" content="light dark">
      <details open><summary>More</summary>${board}</details><div>${board}</div><aside style="color: #111"></aside>`),
  );
  const firstPainted = await page.evaluate(async (board) => {
    await new Promise(requestAnimationFrame);
    document.body.insertAdjacentHTML("beforeend", board);
    await new Promise((resolve) => setTimeout(resolve));
    return getComputedStyle(document.body.lastChild.shadowRoot.querySelector("[part=frame]")).colorScheme;
  }, board);
  expect(firstPainted).toBe("dark");
  await expectScheme(page, "dark");

  const show = (shown) =>
    page.evaluate(async (shown) => {
      document.querySelector("details").open = shown;
      document.querySelector("body > div").hidden = !shown;
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    }, shown);
  await show(false);
  await page.emulateMedia({ colorScheme: "light" });
  await show(false);
  await show(true);
  await expectScheme(page, "light");

  await page.emulateMedia({ colorScheme: "dark" });
  await expectScheme(page, "dark");
  await page.evaluate(() => document.querySelector("aside").append(...document.querySelectorAll("knights-puzzle")));
  await expectScheme(page, "light");
});

test('theme="page" goes by the nearest background when the text that it inherits is dark', async ({ page, server }) => {
  const on = (background) =>
    `<div style="background: ${background}">${tag("puzzle", 'theme="page" mode="diagram"')}</div>`;
  const backgrounds = ["none", "#fff2", "#fff", "#fffc", "linear-gradient(#fff, #eee)"];
  await page.goto(server.page(`${SCRIPTS}<body style="background: #111">${backgrounds.map(on).join("")}`));
  const themes = () => page.locator("[part=frame]").evaluateAll((all) => all.map(({ dataset }) => dataset.theme));
  await expect.poll(themes).toEqual(["dark", "dark", "light", "light", "light"]);
});

test("the other themes ignore the page", async ({ page, server }) => {
  await page.goto(
    server.page(`${SCRIPTS}<body style="color: #eee; background: #111">${both() + both('theme="light"')}`),
  );
  await expect(page.locator("[data-figure=tree]").first()).toBeVisible();
  await expectScheme(page, "light");
});

test("200 boards read their colours only when the page's colours change", slow, async ({ page, server }) => {
  await page.goto(server.page(SCRIPTS + tag("puzzle", 'theme="page" mode="diagram"').repeat(200)));
  const counts = await page.evaluate(async () => {
    const frames = async (count, each = () => {}) => {
      for (let frame = 0; frame < count; frame++) each(await new Promise(requestAnimationFrame));
    };
    await frames(10);
    let reads = 0;
    const read = getComputedStyle;
    window.getComputedStyle = (element) => {
      reads++;
      return read(element);
    };
    await frames(10, () => document.body.classList.toggle("scrolled"));
    const idle = reads;
    document.body.style.color = "#eee";
    await frames(10);
    return { idle, toggled: reads };
  });
  expect(counts).toEqual({ idle: 0, toggled: 200 });
  await expectScheme(page, "dark");
});

for (const [background, text, theme] of [
  ["#1b1b1f", "#fff", "light"],
  ["#fdf6e3", "#4d6066", "dark"],
  ["#1d55c4", "#fff", "page"],
  ["#f4c542", "#222", "auto"],
]) {
  test(`${text} on ${background} is legible throughout with theme="${theme}"`, slow, async ({ page, server }) => {
    const all = both(`theme="${theme}"`) + tag("search", `theme="${theme}" step="4"`);
    const invalid = tag("puzzle", `theme="${theme}" board="1"`);
    await page.setViewportSize({ width: 1000, height: 2400 });
    await page.goto(
      server.page(
        `${SCRIPTS}<body style="--knights-background: ${background}; --knights-text: ${text}">${all}${invalid}`,
      ),
    );
    await button(page, "Solve").click();
    await expect(button(page.locator("knights-puzzle"), "Next")).toBeVisible();
    await expect(page.locator("[data-figure=tree]")).toHaveCount(2);
    const { violations, passes } = await new AxeBuilder({ page }).withRules("color-contrast").analyze();
    expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary + node.html))).toEqual([]);
    expect(passes[0].nodes.length).toBeGreaterThan(20);
  });
}

for (const theme of ["light", "dark"]) {
  test(`text stays legible with any accent in the ${theme} theme`, slow, async ({ page, server }) => {
    await page.setViewportSize({ width: 1000, height: 2400 });
    const all = tag("puzzle", `theme="${theme}" mode="solution"`) + tag("search", `theme="${theme}" step="4"`);
    for (const accent of ["#003366", "#ffe9a8", "#777", "#e00"]) {
      await page.goto(server.page(`${SCRIPTS}<body style="--knights-accent: ${accent}">${all}`));
      await expect(button(page.locator("knights-puzzle"), "Next")).toBeVisible();
      await expect(page.locator("[data-figure=tree]")).toBeVisible();
      const { violations, passes } = await new AxeBuilder({ page }).withRules("color-contrast").analyze();
      const failures = violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary + node.html));
      expect(failures, accent).toEqual([]);
      expect(passes[0].nodes.length).toBeGreaterThan(20);
    }
  });
}

test("--knights-background and --knights-text override the theme, even when set later", async ({ page, server }) => {
  await page.goto(server.page(SCRIPTS + both('theme="light"')));
  await page.addStyleTag({ content: "body { --knights-background: #000; --knights-text: #fff }" });
  await expectScheme(page, "dark");
});

test("both elements have the same frame", async ({ page, server }) => {
  await page.setViewportSize({ width: 1500, height: 800 });
  await page.goto(server.page(SCRIPTS + both('theme="dark"')));
  const [puzzle, lab] = await page.locator("[part=frame]").evaluateAll((frames) =>
    frames.map((frame) => {
      const { padding, border, borderRadius, backgroundColor, width } = getComputedStyle(frame);
      const inner = getComputedStyle(frame.firstElementChild).padding;
      return { padding, border, borderRadius, backgroundColor, width, inner };
    }),
  );
  expect(lab).toEqual(puzzle);
  expect(lab).toMatchObject({ padding: "12px", inner: "0px" });
});

test("the elements shrink to any column on a phone, and do not collapse", slow, async ({ page, server }) => {
  const words = `<p>${"Words beside the board. ".repeat(40)}</p>`;
  const layouts = [
    [`<div style="display: grid"><article>${both()}${DIAGRAM}</article></div>`, 300],
    [`<div style="display: flex"><article>${both()}${DIAGRAM}</article></div>`, 300],
    [`<div style="float: left">${both()}</div><table><td>${both()}</table>`, 300],
    [`<table style="width: 100%"><td>${DIAGRAM}<td>${DIAGRAM}</table>`, 150],
    [`<div style="display: flex">${DIAGRAM}${DIAGRAM}</div>`, 150],
    [`<div style="display: flex">${DIAGRAM}${words}</div><table><td>${DIAGRAM}<td>${words}</table>`, 70],
  ];
  await page.setViewportSize({ width: 360, height: 800 });
  for (const [layout, minWidth] of layouts) {
    // As in Safari 16.4.
    const noIntrinsicSize = "<style>::part(frame) { contain-intrinsic-size: none !important }</style>";
    await page.goto(server.page(SCRIPTS + noIntrinsicSize + layout));
    await expect(page.locator("[part=frame]")).toHaveCount(layout.match(/<knights-/g).length);
    for (const { width } of await boxesOf(page.locator("[part=frame]")))
      expect(width, layout).toBeGreaterThanOrEqual(minWidth);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), layout).toBe(360);
  }
});

test("a diagram is square and its labels line up, down to 70 pixels", async ({ page, server }) => {
  const diagram = tag("puzzle", 'mode="diagram" arrows="e5c4"');
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(
    server.page(`${SCRIPTS}<div style="display: flex">${diagram.repeat(3)}</div>
      <table>${`<td>${diagram}`.repeat(5)}</table><div style="width: 70px">${diagram}</div>`),
  );
  await expect(page.locator(".arrow")).toHaveCount(9);
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  for (const element of await elementsOf(page).all()) {
    const [squares, arrows, a1, e5, rank, file] = await Promise.all(
      [
        ".squares",
        ".arrow",
        "[data-square=a1]",
        "[data-square=e5]",
        ".ranks > :last-child",
        ".files > :last-child",
      ].map((selector) => element.locator(selector).boundingBox()),
    );
    expect(squares.width).toBeGreaterThan(50);
    expect(squares.height).toBeCloseTo(squares.width, 0);
    expect(arrows).toEqual(squares);
    expect(middle(rank).y).toBeCloseTo(middle(a1).y, 0);
    expect(middle(file).x).toBeCloseTo(middle(e5).x, 0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test(
  "every control of a game is inside it and large enough to tap, down to 160 pixels",
  slow,
  async ({ page, server }) => {
    const games = [
      'moves="a5c4"',
      'moves="a5c4" lang="zh"',
      'mode="challenge"',
      'mode="solution"',
      WON,
      `${WON} lang="zh"`,
    ];
    await page.setViewportSize({ width: 800, height: 3000 });
    await page.goto(
      server.page(`${SCRIPTS}<body style="display: grid; grid-template-columns: 1fr 1fr">
      ${games.map((attributes) => tag("puzzle", attributes)).join("")}`),
    );
    await expect(page.locator("[mode=solution]")).toContainText("7 moves");
    for (const width of [160, 195, 240, 265]) {
      await page.evaluate((width) => document.body.style.setProperty("width", `${2 * width}px`), width);
      for (const element of await elementsOf(page).all()) {
        const [outer] = await boxesOf(element);
        expect(outer.width).toBe(width);
        for (const box of await boxesOf(element.locator(":is(button, select, label):visible:not(.moves *)"))) {
          expect(Math.min(box.width, box.height), `${width} wide`).toBeGreaterThanOrEqual(24);
          expect(Math.min(box.left - outer.left, outer.right - box.right), `${width} wide`).toBeGreaterThanOrEqual(0);
        }
      }
    }
  },
);

test("diagrams sit side by side with a gap, when there is room", async ({ page, server }) => {
  await page.goto(server.page(`${SCRIPTS}<body style="max-width: 680px">${DIAGRAM}${DIAGRAM}`));
  const [left, right] = await boxesOf(elementsOf(page));
  expect([right.top, right.left - left.right]).toEqual([left.top, 10]);
  await page.setViewportSize({ width: 360, height: 800 });
  const [upper, lower] = await boxesOf(elementsOf(page));
  expect([lower.left, lower.top - upper.bottom]).toEqual([upper.left, 10]);
});

test("a single diagram is a block, as in the first release, and `hidden` hides it", async ({ page, server }) => {
  const centred = tag("puzzle", 'mode="diagram" style="margin-inline: auto"');
  const hidden = tag("puzzle", 'mode="diagram" hidden');
  await page.goto(
    server.page(`${SCRIPTS}<body style="margin: 0; width: 680px"><p>Before ${centred} after</p>${hidden.repeat(2)}`),
  );
  const [alone, ...others] = await boxesOf(elementsOf(page));
  expect([alone.left, alone.width]).toEqual([160, 360]);
  expect(others.map(({ width }) => width)).toEqual([0, 0]);
});

test("printing shows boards and moves in the light theme, and hides buttons", async ({ page, server }) => {
  const all = both('theme="dark"') + tag("puzzle", 'mode="solution"') + tag("search", 'step="4"');
  await page.setViewportSize({ width: 1000, height: 2400 });
  await page.goto(server.page(`${SCRIPTS}<body style="--knights-text: #fff; --knights-background: #000">${all}`));
  await expect(page.locator("[mode=solution]")).toContainText("7 moves");
  await expect(page.locator("[data-figure=tree]")).toHaveCount(2);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible:not([data-square], [part~=moves] *)")).toHaveCount(0);
  await expect(page.locator("[data-square]:visible")).toHaveCount(50);
  await expect(page.locator("[mode=solution] [part~=moves]")).toBeVisible();
  for (const frame of await page.locator("[part=frame]").all())
    await expect(frame).toHaveCSS("color", "rgb(23, 40, 38)");
  await expect(page.locator("[part=frame]").first()).toHaveCSS("--line", "#c8d4ce");
});
