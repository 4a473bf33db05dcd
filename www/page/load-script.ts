// Loads the site's scripts. They are classic, because a sandboxed iframe cannot load a module without CORS.

/** The second script's address, which the build fills in. It is empty in the offline copy, which has only one script. */
declare const DEFERRED_SCRIPT: string;

const RETRY_MILLISECONDS = 3000;

function tryScript(src: string): Promise<boolean> {
  return new Promise((resolve) => {
    const [onload, onerror] = [() => resolve(true), () => resolve(false)];
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** After a new deployment, a cached page can name a script that is gone. Reloads once, if the server can be reached. */
async function reloadIfStale(): Promise<void> {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "reload") return;
  const response = await fetch(location.href, { mode: "no-cors", cache: "reload" }).catch(() => undefined);
  if (response) location.reload();
}

/** Resolves when the script has run. While it cannot be loaded, this shows the page's error message and retries. */
async function load(src: string): Promise<void> {
  const error = document.getElementById("load-error");
  while (!(await tryScript(src))) {
    await reloadIfStale();
    error?.removeAttribute("hidden");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
  error?.setAttribute("hidden", "");
}

/** The build writes the two addresses on the page's script tag, as `data-site` and `data-iframe`. */
export function loadScript(name: "site" | "iframe"): void {
  const src = document.querySelector<HTMLElement>("script[data-site]")?.dataset[name];
  if (src) void load(src);
}

let deferred: Promise<void> | undefined;

/** The build makes every `import()` of the site wait for this. */
export function loadDeferred(): Promise<void> {
  deferred ??= DEFERRED_SCRIPT ? load(DEFERRED_SCRIPT) : Promise.resolve();
  return deferred;
}

export function replacePlaceholder(): void {
  document.getElementById("placeholder")?.replaceWith(document.createElement("knights-site"));
}
