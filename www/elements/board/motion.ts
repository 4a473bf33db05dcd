// The board's animations. Distances are percentages of a square, so they work at any board size and position.
import { cellsOf, INDICES } from "../../game/cells.js";
import { corner } from "../art.js";

function animate(piece: Element | null, frames: Keyframe[], duration: number): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  piece?.animate(frames, { duration, easing: "ease-in-out" });
}

/** If the boards differ by exactly one knight's position, returns the indices of its old and new squares. */
export function movedKnight(before: string, after: string): { from: number; to: number } | undefined {
  const [old, cells] = [cellsOf(before), cellsOf(after)];
  const [from, to] = [cells.indexOf("empty"), old.indexOf("empty")];
  const changed = INDICES.filter((index) => old[index] !== cells[index]);
  return changed.length === 2 && from !== to ? { from, to } : undefined;
}

/** Animates a piece in an arc from `from` to `to`. The piece must already be rendered on `to`. */
export function jump(piece: Element | null, from: number, to: number, duration: number): void {
  const [x, y] = [corner(from).x - corner(to).x, corner(from).y - corner(to).y];
  const transforms = [`translate(${x}%, ${y}%)`, `translate(${x / 2}%, ${y / 2 - 25}%) scale(1.3)`, "none"];
  const frames = transforms.map((transform) => ({ transform, zIndex: 3 }));
  animate(piece, frames, duration);
}

export function shake(piece: Element | null): void {
  const frames = [0, -7, 7, -4, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
  animate(piece, frames, 320);
}
