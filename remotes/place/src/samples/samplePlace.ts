import { PALETTE, type Pixel } from '@guildhall/rules/place/board';
import type { Schemas } from '../api/api';
import { blankPicture, painted } from '../picture/picture';

const SIZE = { width: 32, height: 32 };

/** Rings in every colour. */
const pixels: Pixel[] = Array.from({ length: SIZE.width * SIZE.height }, (_, index) => {
  const [x, y] = [index % SIZE.width, Math.floor(index / SIZE.width)];
  return { x, y, color: Math.max(0, 15 - Math.floor(Math.hypot(x - 15.5, y - 15.5))) };
});

export const sampleState: Schemas['PlaceState'] = {
  ...SIZE,
  palette: PALETTE.map(({ hex }) => hex),
  seconds_per_pixel: 60,
  max_pixels: 5,
  frozen: false,
  version: 7,
  pixels_left: 5,
  next_pixel_at: null,
};

const sampleArchive: Schemas['PlaceArchive'] = {
  ...SIZE,
  id: 1,
  name: 'Opening week',
  placements: pixels.length,
  artists: 12,
  archived_at: '2026-09-30T18:00:00Z',
};

function board(): Response {
  return new Response(Uint8Array.from(painted(blankPicture(SIZE), pixels).colors), {
    headers: { 'place-width': `${SIZE.width}`, 'place-version': `${sampleState.version}` },
  });
}

function timelapse(): Response {
  return new Response(Uint8Array.from(pixels.flatMap(({ x, y, color }) => [0, x, 0, y, 0, color])));
}

export const placeAnswers = {
  'GET /place': sampleState,
  'GET /place/board': board,
  'GET /place/changes': { changes: [] },
  'GET /place/pixels': {
    color: 15,
    placed_at: '2026-10-01T18:00:00Z',
    placed_by: { id: 2, name: 'Sample Captain', pixels_showing: 41 },
  },
  'GET /place/timelapse': timelapse,
  'GET /place/archives': { archives: [sampleArchive] },
  'GET /place/archives/{id}/board': board,
  'GET /place/archives/{id}/timelapse': timelapse,
};
