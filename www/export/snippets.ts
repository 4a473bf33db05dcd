// Builds the HTML and Markdown snippets that authors paste into their pages. All user input is escaped.
import type { Fields } from "../game/fragment.js";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (symbol) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[symbol] ?? "quot"};`);
}

function tag(name: string, attributes: Fields): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}></${name}>`;
}

export function scriptSnippet(src: string, element: string, attributes: Fields): string {
  return `${tag("script", { src })}\n${tag(element, attributes)}`;
}

/** `script` is not escaped. It must be one of the built scripts, which contain nothing that could close the tag. */
export function inlineSnippet(script: string, element: string, attributes: Fields): string {
  return `${tag(element, attributes)}\n<script>${script.trim()}</script>`;
}

export function iframeSnippet(src: string, title: string, height: number): string {
  return tag("iframe", { src, title, width: "100%", height: String(height), frameborder: "0", loading: "lazy" });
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
