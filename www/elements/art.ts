// SVG path data for a board, at 100 units per square. Used both on screen and in exported pictures.

/** A knight facing left: its outline, and the eye, mane and collar inside it. */
export const KNIGHT = {
  outline:
    "M25 89h54v-5c0-3-2-5-5-5c5-30 0-59-27-60l-9-8v11c-5 2-7 6-9 10c-3 7-11 13-12 19c-1 5 4 9 8 9c5 0 7-5 10-6c5-1 10-2 14-6c-3 12-16 17-17 31h-2c-3 0-5 2-5 5z",
  features: "M37 34l-2 2M54 28c11 6 14 20 13 38M35 79h36",
};

/** The shadow along the top and left of the empty square, which makes it look like a hole in the board. */
export const HOLE_SHADOW = "M0 0h100v14H8v86H0z";

/** The triangle in the corner of a marked square. It does not overlap the knight's head. */
export const MARK_TRIANGLE = "M0 0h40L0 40z";

/** The top left corner of the square at `index` in reading order. */
export function corner(index: number): { x: number; y: number } {
  return { x: (index % 5) * 100, y: Math.floor(index / 5) * 100 };
}

/** a1 is dark, as in chess. */
export function isDark(index: number): boolean {
  return index % 2 === 0;
}

/** A single path that covers these squares, each inset by `inset` on every side. */
export function squaresPath(indices: number[], inset = 0): string {
  const side = 100 - 2 * inset;
  return indices
    .map(corner)
    .map(({ x, y }) => `M${x + inset} ${y + inset}h${side}v${side}h-${side}z`)
    .join("");
}

/** A single path with a disc in the middle of each of these squares. */
export function discsPath(indices: number[], radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return indices
    .map(corner)
    .map(({ x, y }) => `M${x + 50 - radius} ${y + 50}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`)
    .join("");
}

/** An arrow from the edge of the knight on one square to the middle of another. */
export function arrowPath(from: number, to: number): string {
  const [start, end] = [corner(from), corner(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [cos, sin] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const point = (along: number, across: number): string =>
    `${Math.round(start.x + 50 + along * cos - across * sin)} ${Math.round(start.y + 50 + along * sin + across * cos)}`;
  const side = (sign: number): string[] => [
    point(28, 8 * sign),
    point(length - 42, 8 * sign),
    point(length - 42, 24 * sign),
  ];
  return `M${[...side(1), point(length, 0), ...side(-1).reverse()].join("L")}z`;
}
