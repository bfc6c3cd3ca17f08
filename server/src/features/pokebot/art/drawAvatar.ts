import { AVATAR_COUNT } from '@guildhall/rules/pokebot/partner';
import { type Colour, colourAt, paintSquarePng } from './picture';
import { spriteFrame } from './spriteFrame';
import type { Look } from './sprites';

const BACKDROPS: Colour[] = [
  [255, 200, 130],
  [150, 208, 245],
  [170, 224, 150],
  [255, 172, 190],
  [198, 178, 245],
  [252, 228, 120],
  [130, 220, 205],
  [255, 150, 120],
  [135, 160, 235],
  [222, 204, 176],
  [228, 160, 228],
  [120, 134, 160],
];

/** Room around the sprite, so that it survives being cut to a circle. */
const MARGIN = 1.25;
const SMALLEST_SIZE = 144;

function lighten([red, green, blue]: Colour): Colour {
  return [(red + 255) / 2, (green + 255) / 2, (blue + 255) / 2];
}

/** Each avatar is another moment of the animation on another backdrop, every second one mirrored. */
export async function drawAvatar(look: Look, id: number): Promise<Buffer> {
  const { picture, body } = await spriteFrame(look, (id - 1) / AVATAR_COUNT);
  const side = Math.ceil(Math.max(body.width, body.height) * MARGIN);
  const scale = Math.ceil(SMALLEST_SIZE / side);
  const size = side * scale;
  const left = body.left - Math.floor((side - body.width) / 2);
  const top = body.top - Math.floor((side - body.height) / 2);
  const backdrop = BACKDROPS[id - 1] ?? [255, 255, 255];
  const halo = lighten(backdrop);

  return paintSquarePng(size, (x, y) => {
    const column = Math.floor((id % 2 ? x : size - 1 - x) / scale);
    const row = Math.floor(y / scale);
    const isInHalo = Math.hypot(column + 0.5 - side / 2, row + 0.5 - side / 2) < side * 0.39;
    return colourAt(picture, left + column, top + row) ?? (isInHalo ? halo : backdrop);
  });
}
