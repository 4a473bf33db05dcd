// The files beside the site's page. The offline copy carries them inside itself.

export type SiteFile = "knights-puzzle.js" | "knights-search.js" | "example.html";

const carrier = document.getElementById("carried-files");

export const isOfflineCopy: boolean = carrier !== null;

export async function readSiteFile(name: SiteFile): Promise<string> {
  if (carrier) return (JSON.parse(carrier.textContent ?? "") as Record<SiteFile, string>)[name];
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response.text();
}

/** The address for a snippet. Nothing stands beside the offline copy, so there it is the bare name. */
export function siteFileAddress(name: SiteFile): string {
  return isOfflineCopy ? name : new URL(name, location.href).href;
}
