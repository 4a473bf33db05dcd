// A solution as an animated GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { type Panel, panelScene } from "./scenes.js";
import { drawOffstage, rasterise } from "./standalone.js";

const SCALE = 0.7;
const COLORS = 63;
/** The palette's last entry means "as in the frame before", which keeps the file small. */
const UNCHANGED = COLORS;
const KEEP_PREVIOUS_FRAME = 1;

/** Each move is shown as an arrow and then in flight: the share of the jump, and how many milliseconds it stays. */
const MOVE_FRAMES = [
  [0, 750],
  [0.33, 60],
  [0.67, 60],
] as const;
const LAST_FRAME = [[0, 2500]] as const;

/** Draws frame by frame, so the page gets a turn between any two. */
export async function gifBlob(panels: Panel[], signal: AbortSignal): Promise<Blob> {
  const encoder = GIFEncoder();
  let palette: number[][] | undefined;
  let previous: Uint8Array | undefined;
  for (const panel of panels) {
    for (const [share, delay] of panel.move ? MOVE_FRAMES : LAST_FRAME) {
      const context = await rasterise(drawOffstage(panelScene(panel, "", share)), SCALE);
      signal.throwIfAborted();
      const { width, height } = context.canvas;
      const { data } = context.getImageData(0, 0, width, height);
      palette ??= quantize(data, COLORS);
      const colors = palette;
      const pixels = applyPalette(data, colors);
      const changed = pixels.map((color, index) => (color === previous?.[index] ? UNCHANGED : color));
      encoder.writeFrame(changed, width, height, {
        palette: previous ? undefined : Array.from({ length: COLORS + 1 }, (_, index) => colors[index] ?? [0, 0, 0]),
        delay,
        transparent: previous !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP_PREVIOUS_FRAME,
      });
      previous = pixels;
    }
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
