// A file's bytes as text.

/** No file longer than this holds 16 MiB of text or less, so the core will refuse it and the rest need not be read. */
export const ENOUGH_BYTES: number = (32 << 20) + 4;

/** Decodes UTF-8 or UTF-16. Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character. */
export function decode(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 4096);
  const zeros = (half: number): number => head.filter((byte, index) => byte === 0 && index % 2 === half).length;
  const [even, odd] = [zeros(0), zeros(1)];
  let encoding = "utf-8";
  if (head[0] === 0xff && head[1] === 0xfe) encoding = "utf-16le";
  else if (head[0] === 0xfe && head[1] === 0xff) encoding = "utf-16be";
  else if (Math.abs(odd - even) > head.length / 16) encoding = odd > even ? "utf-16le" : "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}
