import { expect, test } from 'vitest';
import { confine, pin, pointAt, reveal } from './view';

const frame = { width: 400, height: 400 };
const bounds = { frame, content: { width: 800, height: 400 }, maxScale: 4 };

test('zooming out stops with the whole content in the middle', () => {
  expect(confine({ x: 90, y: -70, scale: 0 }, bounds)).toEqual({ x: 0, y: 100, scale: 0.5 });
});

test('panning stops just past an edge, and zooming in at the limit', () => {
  expect(confine({ x: 900, y: -9000, scale: 9 }, bounds)).toEqual({ x: 56, y: -1256, scale: 4 });
});

test('a pinned point stays under the finger at any scale', () => {
  const finger = { x: 120, y: 80 };
  expect(pointAt(pin({ x: 300, y: 50 }, finger, 2), finger)).toEqual({ x: 300, y: 50 });
});

test('revealing moves only along the side where the point is out of sight', () => {
  const view = { x: 0, y: 0, scale: 1 };
  expect(reveal(view, { x: 700, y: 200 }, frame, 50)).toEqual({ x: -350, y: 0, scale: 1 });
});
