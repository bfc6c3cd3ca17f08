import { PNG } from 'pngjs';

export type Colour = readonly [red: number, green: number, blue: number];

/** Four bytes a pixel, row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Null where the picture is transparent, and beyond its edges. */
export function colourAt({ width, height, data }: Picture, x: number, y: number): Colour | null {
  if (x < 0 || y < 0 || x >= width || y >= height) return null;
  const at = (y * width + x) * 4;
  return data[at + 3] ? [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0] : null;
}

/** The smallest box around the pixels that count, or null if none does. */
export function boundsOf(
  size: { width: number; height: number },
  counts: (x: number, y: number) => boolean,
): Box | null {
  let [left, top, right, bottom] = [size.width, size.height, -1, -1];
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      if (!counts(x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export function paintSquarePng(
  size: number,
  paint: (x: number, y: number) => Colour | null,
): Buffer {
  const png = new PNG({ width: size, height: size });
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const colour = paint(x, y);
      if (colour) png.data.set([...colour, 255], (y * size + x) * 4);
    }
  }
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
