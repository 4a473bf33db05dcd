// What the site keeps in the browser. If storage is full or blocked, a value lasts until a reload, and nothing throws.

const PREFIX = "knights-puzzle-";

/** `sessionStorage` belongs to one tab. */
type Area = "localStorage" | "sessionStorage";

/** The values that `localStorage` refused, by name. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

function withStorage<T>(area: Area, call: (storage: Storage) => T): T | undefined {
  try {
    return call(window[area]);
  } catch {
    return undefined;
  }
}

function notify(): void {
  for (const listener of listeners) listener();
}

addEventListener("storage", notify);

export function stored(name: string, area: Area = "localStorage"): string | undefined {
  return unsaved.get(name) ?? withStorage(area, (storage) => storage.getItem(PREFIX + name)) ?? undefined;
}

/** Returns whether the value was saved. The site reports a failure of `localStorage`; the caller reports any other. */
export function store(name: string, value: string, area: Area = "localStorage"): boolean {
  const isSaved = withStorage(area, (storage) => {
    storage.setItem(PREFIX + name, value);
    return true;
  });
  if (isSaved) unsaved.delete(name);
  else if (area === "localStorage") {
    unsaved.set(name, value);
    notify();
  }
  return isSaved ?? false;
}

export function removeStored(name: string): void {
  unsaved.delete(name);
  withStorage("localStorage", (storage) => storage.removeItem(PREFIX + name));
}

/** The names of all the values in `localStorage`. */
export function storedNames(): string[] {
  const keys = withStorage("localStorage", Object.keys) ?? [];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unsaved.keys()])];
}

/** Whether a value that `localStorage` refused is still unsaved. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Calls `listener` when a save fails or another tab changes a value, until `signal` is aborted. */
export function onStorageChange(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}
