// The links to the example post and the offline copy.
import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../locales/language.js";
import { siteStrings } from "../locales/site.js";
import { isOfflineCopy, readSiteFile } from "./files.js";

async function openInlinedExample(fragment: string): Promise<void> {
  open(URL.createObjectURL(new Blob([await readSiteFile("example.html")], { type: "text/html" })) + fragment);
}

export function renderFooter(language: Language): TemplateResult {
  const text = siteStrings[language];
  const fragment = `#lang=${language}`;
  return html`<footer class="site-footer row muted">
    ${isOfflineCopy ? html`<button type="button" @click=${() => openInlinedExample(fragment)}>${text.example}</button>` : html`<a href="example.html${fragment}">${text.example}</a>`}
    ${isOfflineCopy ? nothing : html`<a href="offline.html" download="knights-puzzle.html">${text.offline}</a>`}
  </footer>`;
}
