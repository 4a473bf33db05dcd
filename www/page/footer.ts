// The links to the shown view's page of the manual, the example post and the offline copy.
import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../locales/language.js";
import { siteStrings } from "../locales/site.js";
import { shownView } from "./address.js";
import { isOfflineCopy, readSiteFile } from "./files.js";

const MANUAL_PAGES = { play: "playing", judge: "judge-view", search: "lab", embed: "embedding" };

async function openInlinedExample(fragment: string): Promise<void> {
  open(URL.createObjectURL(new Blob([await readSiteFile("example.html")], { type: "text/html" })) + fragment);
}

export function renderFooter(language: Language): TemplateResult {
  const text = siteStrings[language];
  const fragment = `#lang=${language}`;
  // The offline copy has no files beside it to link to.
  const links = isOfflineCopy
    ? html`<button type="button" @click=${() => openInlinedExample(fragment)}>${text.example}</button>`
    : html`${language === "zh" ? html`<a href="manual/quick-start.zh.html">${text.quickStart}</a>` : nothing}
      <a href="manual/${MANUAL_PAGES[shownView()]}.html" hreflang="en">${text.manual}</a>
      <a href="example.html${fragment}">${text.example}</a>
      <a href="offline.html" download="knights-puzzle.html">${text.offline}</a>`;
  return html`<footer class="site-footer row muted">${links}</footer>`;
}
