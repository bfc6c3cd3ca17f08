import { BLANK, isOnBoard, type Pixel, type Size, type Spot } from '@guildhall/rules/place/board';

/** Never changed in place. Copying even the largest takes a fraction of a millisecond. */
export interface Picture extends Size {
  /** A palette index for each pixel, row by row. */
  colors: Uint8Array;
}

export function blankPicture({ width, height }: Size): Picture {
  return { width, height, colors: new Uint8Array(width * height).fill(BLANK) };
}

export function colorAt({ colors, width }: Picture, { x, y }: Spot): number {
  return colors[y * width + x] ?? BLANK;
}

/** A revert also reaches what a smaller size has cut off, which is left out here. */
export function painted(picture: Picture, pixels: Pixel[]): Picture {
  const colors = picture.colors.slice();
  for (const pixel of pixels) {
    if (isOnBoard(pixel, picture)) colors[pixel.y * picture.width + pixel.x] = pixel.color;
  }
  return { ...picture, colors };
}
