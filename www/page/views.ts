// The site's views, by their name in a link. deferred.ts defines all but the first.
import { html, type TemplateResult } from "lit";
import "./play/play-view.js";

export const VIEWS: Record<string, (theme: string) => TemplateResult> = {
  play: (theme) => html`<play-view .theme=${theme}></play-view>`,
  judge: (theme) => html`<judge-view .theme=${theme}></judge-view>`,
  search: (theme) => html`<search-view .theme=${theme}></search-view>`,
  embed: () => html`<embed-view></embed-view>`,
};
