// Encodes a solution as an animated GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { type Panel, scene } from "./scenes.js";
import { rasterise, renderOffscreen } from "./standalone.js";

const SCALE = 0.7;
const COLORS = 63;
/** The palette's last entry is transparent. Using it for pixels that did not change keeps the file small. */
const UNCHANGED = COLORS;
const KEEP_PREVIOUS_FRAME = 1;

/** A move's frames, as [progress from 0 to 1, duration in milliseconds]. The first frame shows an arrow. */
const MOVE_FRAMES = [
  [0, 750],
  [0.33, 60],
  [0.67, 60],
] as const;
const LAST_FRAME = [[0, 2500]] as const;

async function drawFrame(panel: Panel, progress: number): Promise<ImageData> {
  const context = await rasterise(renderOffscreen(scene([{ ...panel, progress }], "")), SCALE);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** Awaits each frame, so that the page stays responsive while encoding. */
export async function gifBlob(panels: Panel[], signal: AbortSignal): Promise<Blob> {
  const encoder = GIFEncoder();
  // The palette must have the colours of marks and arrows, even if the first frame has none.
  const sample = { ...(panels[0] as Panel), marked: ["a1", "b1"], arrows: [{ from: "a2", to: "e2" }] };
  const palette = quantize((await drawFrame(sample, 0)).data, COLORS);
  let previous: Uint8Array | undefined;
  for (const panel of panels) {
    for (const [progress, delay] of panel.move ? MOVE_FRAMES : LAST_FRAME) {
      const { data, width, height } = await drawFrame(panel, progress);
      signal.throwIfAborted();
      const pixels = applyPalette(data, palette);
      const changed = pixels.map((color, index) => (color === previous?.[index] ? UNCHANGED : color));
      encoder.writeFrame(changed, width, height, {
        palette: previous ? undefined : Array.from({ length: COLORS + 1 }, (_, index) => palette[index] ?? [0, 0, 0]),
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
