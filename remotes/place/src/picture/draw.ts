import { type Area, PALETTE, type Spot } from '@guildhall/rules/place/board';
import type { View } from '@guildhall/ui/pan-zoom';
import type { Picture } from './picture';

/** From this many screen pixels a side, pixels are large enough to tell apart and to aim at. */
export const GRID_SCALE = 12;

/** The palette as image data holds it: red, green, blue and alpha in one number. */
const RGBA = new Uint32Array(
  Uint8Array.from(
    PALETTE.flatMap(({ hex }) => `${hex.slice(1)}ff`.match(/../g) ?? []),
    (pair) => Number.parseInt(pair, 16),
  ).buffer,
);

/** Makes the canvas the picture, one to one. */
export function drawPicture(canvas: HTMLCanvasElement, { width, height, colors }: Picture): void {
  canvas.width = width;
  canvas.height = height;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const image = pen.createImageData(width, height);
  const rgba = new Uint32Array(image.data.buffer);
  for (let index = 0; index < colors.length; index++) rgba[index] = RGBA[colors[index] ?? 0] ?? 0;
  pen.putImageData(image, 0, 0);
}

/** What is drawn over the picture. */
export interface Marks {
  outline?: Area;
  /** The colour about to be placed, inset so that the one beneath still shows. */
  preview?: Spot & { color: number };
}

type Pen = CanvasRenderingContext2D;

function drawGrid(pen: Pen, { x, y, scale }: View, source: HTMLCanvasElement): void {
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const right = Math.min(pen.canvas.width, x + source.width * scale);
  const bottom = Math.min(pen.canvas.height, y + source.height * scale);
  pen.fillStyle = 'rgb(128 128 128 / 0.25)';
  for (let at = x < 0 ? x % scale : x; at < right; at += scale) {
    pen.fillRect(Math.round(at), top, 1, bottom - top);
  }
  for (let at = y < 0 ? y % scale : y; at < bottom; at += scale) {
    pen.fillRect(left, Math.round(at), right - left, 1);
  }
}

function drawMarks(pen: Pen, { x, y, scale }: View, marks: Marks, density: number): void {
  const { outline, preview } = marks;
  if (preview) {
    const inset = scale / 6;
    const side = scale - 2 * inset;
    pen.fillStyle = PALETTE[preview.color]?.hex ?? 'transparent';
    pen.fillRect(x + preview.x * scale + inset, y + preview.y * scale + inset, side, side);
  }
  if (!outline) return;
  // Black within white shows on every colour.
  for (const [color, offset] of [
    ['#fff', 3 * density],
    ['#000', density],
  ] as const) {
    pen.strokeStyle = color;
    pen.lineWidth = 2 * density;
    pen.strokeRect(
      x + outline.x * scale - offset,
      y + outline.y * scale - offset,
      outline.width * scale + 2 * offset,
      outline.height * scale + 2 * offset,
    );
  }
}

/** Draws what is in view at the screen's own resolution, so that it is sharp at any zoom. */
export function drawView(
  canvas: HTMLCanvasElement,
  source: HTMLCanvasElement,
  view: View,
  marks: Marks,
): void {
  const density = window.devicePixelRatio;
  const width = Math.round(canvas.clientWidth * density);
  const height = Math.round(canvas.clientHeight * density);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) return;

  const [x, y, scale] = [view.x * density, view.y * density, view.scale * density];
  pen.clearRect(0, 0, width, height);
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(source, x, y, source.width * scale, source.height * scale);
  if (view.scale >= GRID_SCALE) drawGrid(pen, { x, y, scale }, source);
  drawMarks(pen, { x, y, scale }, marks, density);
}
