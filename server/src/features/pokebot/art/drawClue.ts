import { type Box, boundsOf, type Colour, colourAt, type Picture, paintSquarePng } from './picture';
import { spriteFrame } from './spriteFrame';

const SIZE = 192;
const FILL = 160;
const PRINT_SIZE = 16;

interface Shape {
  box: Box;
  covers: (x: number, y: number) => boolean;
}

/**
 * Every clue has the same size, and `random` moves and tints it, so that neither its dimensions
 * nor its bytes can be matched with a sprite or an earlier round.
 */
function drawShape({ box, covers }: Shape, random: () => number): Buffer {
  const scale = FILL / Math.max(box.width, box.height);
  const left = (SIZE - box.width * scale) / 2 + (random() - 0.5) * 12;
  const top = (SIZE - box.height * scale) / 2 + (random() - 0.5) * 12;
  const ink: Colour = [28 + random() * 16, 26 + random() * 16, 40 + random() * 16];
  return paintSquarePng(SIZE, (x, y) => {
    const column = box.left + Math.floor((x - left) / scale);
    const row = box.top + Math.floor((y - top) / scale);
    return covers(column, row) ? ink : null;
  });
}

/** The lowest `share` of the species' silhouette. */
export async function drawShadow(
  dex: number,
  share: number,
  random: () => number,
): Promise<Buffer> {
  const { picture, body } = await spriteFrame({ dex }, 0);
  const firstRow = body.top + Math.floor(body.height * (1 - share));
  const covers = (x: number, y: number): boolean => y >= firstRow && !!colourAt(picture, x, y);
  return drawShape({ box: body, covers }, random);
}

/** A downloaded print is the left square of its sheet, black on white. */
function isInked(sheet: Picture, x: number, y: number): boolean {
  const colour = x < PRINT_SIZE ? colourAt(sheet, x, y) : null;
  return colour !== null && colour[0] < 128;
}

export function isBlankFootprint(sheet: Picture): boolean {
  return boundsOf(sheet, (x, y) => isInked(sheet, x, y)) === null;
}

/** The same text for two prints that differ only in where they stand on their sheets. */
export function footprintPattern(sheet: Picture): string {
  const box = boundsOf(sheet, (x, y) => isInked(sheet, x, y));
  if (!box) return '';
  const row = (y: number): string =>
    Array.from({ length: box.width }, (_, x) => Number(isInked(sheet, box.left + x, y))).join('');
  return Array.from({ length: box.height }, (_, y) => row(box.top + y)).join('/');
}

export function drawFootprint(sheet: Picture, random: () => number): Buffer {
  const box = { left: 0, top: 0, width: PRINT_SIZE, height: PRINT_SIZE };
  return drawShape({ box, covers: (x, y) => isInked(sheet, x, y) }, random);
}
