// Stop and Run again, for a comparison or a check.
import { mdiRefresh, mdiStop } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { LabStrings } from "../../locales/lab.js";
import { button } from "../button.js";
import { icon } from "../picture.js";

interface Work {
  progress: string;
  stop(): void;
  runAgain(): void;
}

/** They are two buttons, so that pressing Stop twice, or just as the work ends, cannot discard the results. */
export function runButtons(work: Work, text: LabStrings): TemplateResult {
  const isWorking = work.progress === "working";
  return html`<span class="run-buttons row">
    ${button([icon(mdiStop), text.stop], isWorking && (() => work.stop()))}
    ${button([icon(mdiRefresh), text.runAgain], !isWorking && (() => work.runAgain()))}
  </span>`;
}
