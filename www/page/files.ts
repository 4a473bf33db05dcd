// The files beside the site's page. The offline copy has them inlined.

export type SiteFile = "knights-puzzle.js" | "knights-search.js" | "example.html";

const inlinedFiles = document.getElementById("inlined-files");

export const isOfflineCopy: boolean = inlinedFiles !== null;

export async function readSiteFile(name: SiteFile): Promise<string> {
  if (inlinedFiles) return (JSON.parse(inlinedFiles.textContent ?? "") as Record<SiteFile, string>)[name];
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response.text();
}

/** The URL to write in a snippet. The offline copy has no files beside it, so there it is just the file name. */
export function siteFileAddress(name: SiteFile): string {
  return isOfflineCopy ? name : new URL(name, location.href).href;
}
