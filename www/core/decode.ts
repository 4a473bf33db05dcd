// A file's bytes as text.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** No file longer than this holds 16 MiB of text or less, so the core will refuse it and the rest need not be read. */
export const ENOUGH_BYTES: number = (32 << 20) + 4;

/** Decodes UTF-8, or UTF-16 with a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
