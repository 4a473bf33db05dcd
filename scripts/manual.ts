// Builds the README and docs/ into dist/site/manual/, as plain pages.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { bundle, Features } from "lightningcss";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const FOLDER = "dist/site/manual";
const DOCS = readdirSync("docs").map((name) => `docs/${name}`);
const PICTURES = DOCS.filter((file) => file.endsWith(".png"));

/** Each Markdown file's page. */
const PAGES = new Map<string, string>([
  ["README.md", "index.html"],
  ...[...DOCS, "CHANGELOG.md"]
    .filter((file) => file.endsWith(".md") && existsSync(file))
    .map((file): [string, string] => [file, `${posix.basename(file, ".md").toLowerCase()}.html`]),
  ["dist/site/licenses.md", "licenses.html"],
]);

/** Where the repository's files are on the site, relative to the manual. */
const ADDRESSES = new Map<string, string>([
  ...PAGES,
  ...PICTURES.map((file): [string, string] => [file, posix.basename(file)]),
  ["LICENSE", "licenses.html"],
  ["examples/minimal.html", "../minimal.html"],
]);

/** Applies the theme that the reader chose on the site. */
const THEME_SCRIPT = `document.body.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
try { document.body.dataset.theme = localStorage["knights-puzzle-theme"].match(/dark|light/)[0]; } catch {}`;

/** The site's address for a link in `file`. Undefined if its target is not on the site, as source code is not. */
function addressOf(link: string, file: string): string | undefined {
  if (/^(#|https?:)/.test(link)) return link;
  const [path = "", anchor] = link.split("#");
  const address = ADDRESSES.get(posix.join(posix.dirname(file), path));
  return address && anchor ? `${address}#${anchor}` : address;
}

function render(file: string): string {
  return (
    new Marked(gfmHeadingId())
      .parse(readFileSync(file, "utf8"), { async: false })
      .replace(/<a href="([^"]*)">(.*?)<\/a>/gs, (_, link: string, label: string) => {
        const address = addressOf(link, file);
        return address ? `<a href="${address}">${label}</a>` : label;
      })
      .replace(/(?<=<img src=")[^"]*/g, (link) => addressOf(link, file) ?? link)
      // These scroll sideways on a phone, so the keyboard must be able to reach them.
      .replace(/<(pre|table)>/g, '<$1 tabindex="0">')
  );
}

function page(title: string, language: string, content: string, contents: string): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Knights puzzle</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
</head>
<body class="frame">
<script>${THEME_SCRIPT}</script>
<header lang="en"><a href="../">Knights puzzle</a><a href="#contents">Contents</a></header>
<main>${content}</main>
<nav id="contents" aria-label="Contents" lang="en">${contents}</nav>
</body>
</html>
`;
}

export function writeManual(): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    `${FOLDER}/manual.css`,
    bundle({ filename: "docs/manual.css", include: Features.Nesting, minify: true }).code,
  );
  for (const file of PICTURES) copyFileSync(file, `${FOLDER}/${ADDRESSES.get(file)}`);

  // The pages are listed in the order of the README's table, and any others after those.
  const order = readFileSync("README.md", "utf8").match(/(?<=^\| \[.*\]\()[^)]+/gm) ?? [];
  const pages = [...new Set(["README.md", ...order, ...PAGES.keys()])]
    .filter((file) => PAGES.has(file))
    .map((file) => {
      const content = render(file);
      const heading = content.match(/<h1.*?>(.*?)<\/h1>/)?.[1]?.replace(/<.*?>/g, "") ?? file;
      return { name: PAGES.get(file), title: file === "README.md" ? "Manual" : heading, content };
    });
  for (const { name, title, content } of pages) {
    const links = pages.map(
      (other) => `<a href="${other.name}"${other.name === name ? ' aria-current="page"' : ""}>${other.title}</a>`,
    );
    const language = name?.endsWith(".zh.html") ? "zh-Hans" : "en";
    writeFileSync(`${FOLDER}/${name}`, page(title, language, content, links.join("\n")));
  }
}
