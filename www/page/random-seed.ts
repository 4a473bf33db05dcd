/** Leaves out the letters and digits that look alike, such as `l` and `1`. */
const SEED_SYMBOLS = "abcdefghjkmnpqrstuvwxyz23456789";

export function randomSeed(): string {
  return Array.from({ length: 5 }, () => SEED_SYMBOLS[Math.floor(Math.random() * SEED_SYMBOLS.length)]).join("");
}
