import type { Pixel, Spot } from '@guildhall/rules/place/board';
import { answerOf } from '../../testing/answerOf';
import type { TestClient } from '../../testing/TestClient';

export async function draw(artist: TestClient, ...pixels: Pixel[]): Promise<void> {
  for (const pixel of pixels) await answerOf('placePixel', artist.post('/place/pixels', pixel));
}

export async function colorsAt(viewer: TestClient, ...spots: Spot[]): Promise<number[]> {
  const { bytes, headers } = await viewer.get('/place/board');
  return spots.map(({ x, y }) => bytes.readUInt8(y * Number(headers.get('place-width')) + x));
}
