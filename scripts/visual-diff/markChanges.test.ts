import sharp from 'sharp';
import { expect, test } from 'vitest';
import { markChanges } from './markChanges';

/** One row of grey pixels. */
function picture(...greys: number[]): Promise<Buffer> {
  const raw = { width: greys.length, height: 1, channels: 1 } as const;
  return sharp(Buffer.from(greys), { raw }).png().toBuffer();
}

async function markedPlaces(before: number[], after: number[]): Promise<number[] | null> {
  const marked = await markChanges(await picture(...before), await picture(...after));
  if (!marked) return null;
  const greens = await sharp(marked).extractChannel('green').raw().toBuffer();
  return [...greens].flatMap((green, place) => (green === 0 ? [place] : []));
}

test('pictures that differ only in smoothing look the same', async () => {
  expect(await markedPlaces([0, 100, 255], [0, 102, 255])).toBeNull();
});

test('each changed pixel is marked, and no other', async () => {
  expect(await markedPlaces([0, 100, 255], [0, 110, 255])).toEqual([1]);
});

test('a story that grew has changed where it grew', async () => {
  expect(await markedPlaces([255], [255, 255, 255])).toEqual([1, 2]);
});
