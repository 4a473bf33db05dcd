// The board's animations. Distances are shares of a square, so nothing depends on where the board is or how large.
import { cellsOf, INDICES } from "../../game/cells.js";
import { corner } from "../art.js";

function animate(piece: Element | null, frames: Keyframe[], duration: number): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  piece?.animate(frames, { duration, easing: "ease-in-out" });
}

/** The squares of the one knight that stands elsewhere in `after`, if that is all that differs. */
export function movedKnight(before: string, after: string): { from: number; to: number } | undefined {
  const [old, cells] = [cellsOf(before), cellsOf(after)];
  const [from, to] = [cells.indexOf("empty"), old.indexOf("empty")];
  const changed = INDICES.filter((index) => old[index] !== cells[index]);
  return changed.length === 2 && from !== to ? { from, to } : undefined;
}

/** Carries a piece, already drawn on `to`, there in an arc. */
export function jump(piece: Element | null, from: number, to: number, duration: number): void {
  const [x, y] = [corner(from).x - corner(to).x, corner(from).y - corner(to).y];
  const frames = [`translate(${x}%, ${y}%)`, `translate(${x / 2}%, ${y / 2 - 25}%) scale(1.3)`, "none"];
  animate(
    piece,
    frames.map((transform) => ({ transform, zIndex: 3 })),
    duration,
  );
}

export function shake(piece: Element | null): void {
  animate(
    piece,
    [0, -7, 7, -4, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` })),
    320,
  );
}
