import type { CDPSession } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

const STEPS = 30;

/** Puts fingers down, moves them along `at` from 0 to 1, and lifts them. */
async function stroke(devtools: CDPSession, at: (share: number) => Point[]): Promise<void> {
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (let step = 1; step <= STEPS; step++) {
    const touchPoints = at(step / STEPS);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export function swipe(devtools: CDPSession, from: Point, by: Point): Promise<void> {
  return stroke(devtools, (share) => [{ x: from.x + by.x * share, y: from.y + by.y * share }]);
}

/** Two fingers start 100 px apart, and end `factor` times that. */
export function pinch(devtools: CDPSession, { x, y }: Point, factor: number): Promise<void> {
  return stroke(devtools, (share) => {
    const reach = 50 * (1 + (factor - 1) * share);
    return [-reach, reach].map((offset) => ({ x: x + offset, y }));
  });
}
