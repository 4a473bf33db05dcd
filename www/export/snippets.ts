// Builds the HTML and Markdown snippets that authors paste into their pages. All user input is escaped.
import type { Fields } from "../game/fragment.js";
import type { embedStrings } from "../locales/embed.js";

/** What a reader without scripts gets: captions for the start board and the goal, and a link if there is one. */
export type Fallback = (typeof embedStrings)["en"]["fallback"] & { href: string | undefined };

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "*": "&#42;" };

/** Also escapes `*`, which Markdown may read as emphasis. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"*]/g, (symbol) => ENTITIES[symbol] as string);
}

function tag(name: string, attributes: Fields, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

function withUnderscores(attributes: Fields): Fields {
  const isBoard = (value = ""): boolean => /^[01*/]{29}$/.test(value);
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name, isBoard(value) ? value?.replace("*", "_") : value]),
  );
}

/** One line with no block element, since Markdown puts the tag in a paragraph. */
function fallbackHtml(attributes: Fields, fallback: Fallback): string {
  const { board, goal } = withUnderscores(attributes);
  // Markdown reads a `_` at the end of a word as emphasis.
  const rows = (text: string): string =>
    tag(
      "code",
      {},
      escapeHtml(text)
        .replace(/\b_|_\b/, "&#95;")
        .replaceAll("/", "<br>"),
    );
  const lines = [
    escapeHtml(fallback.board),
    board && rows(board),
    goal && `${escapeHtml(fallback.goal)}<br>${rows(goal)}`,
    fallback.href && tag("a", { href: fallback.href }, escapeHtml(fallback.link)),
  ];
  return lines.filter(Boolean).join("<br>");
}

/** The elements have no slot named `fallback`, so once one is defined it neither shows that child nor reads it. */
function elementTag(name: string, attributes: Fields, fallback: Fallback): string {
  return tag(name, withUnderscores(attributes), tag("span", { slot: "fallback" }, fallbackHtml(attributes, fallback)));
}

export function scriptSnippet(src: string, element: string, attributes: Fields, fallback: Fallback): string {
  return `${tag("script", { src })}\n${elementTag(element, attributes, fallback)}`;
}

/** `script` is not escaped. It must be one of the built scripts, which contain nothing that could close the tag. */
export function inlineSnippet(script: string, element: string, attributes: Fields, fallback: Fallback): string {
  return `${elementTag(element, attributes, fallback)}\n<script>${script.trim()}</script>`;
}

/** It is not lazy, because Chromium prints only the first lazy iframe that has not loaded. The lab's Copy buttons need `allow`. */
export function iframeSnippet(src: string, height: number, attributes: Fields, fallback: Fallback): string {
  const size = { width: "100%", height: String(height), frameborder: "0" };
  const iframe = tag("iframe", { src, title: fallback.title, ...size, allow: "clipboard-write" });
  return `${iframe}\n${tag("noscript", {}, fallbackHtml(attributes, fallback))}`;
}

export function markdownSnippet(file: string, alt: string, link: string | undefined): string {
  const image = `![${alt.replace(/[\\[\]*_`<>&]/g, "\\$&").replace(/\s+/g, " ")}](${file})`;
  return link === undefined ? image : `[${image}](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

/** Whether an address works only on this computer or its local network, so that a post's readers cannot reach it. */
export function isLocal({ protocol, hostname }: { protocol: string; hostname: string }): boolean {
  const privateName = /^[^.]*$|\.(localhost|local|internal|lan|home\.arpa)$/;
  const privateIpv4 = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
  const privateIpv6 = /^\[(::1?\]|f[cd]|fe[89ab])/;
  if (!/^https?:$/.test(protocol)) return true;
  return hostname.startsWith("[")
    ? privateIpv6.test(hostname)
    : privateName.test(hostname) || privateIpv4.test(hostname);
}
