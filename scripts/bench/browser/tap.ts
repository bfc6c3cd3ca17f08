import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Locator } from 'playwright';

const FINGER_DOWN_MS = 80;

interface Point {
  x: number;
  y: number;
}

/** Look this up beforehand: Playwright's search runs in the page, and would delay the tap. */
export async function middleOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is hidden.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Takes as long as a finger does, where Playwright's own tap lands and lifts in one instant. */
export async function tap(devtools: CDPSession, point: Point): Promise<void> {
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await sleep(FINGER_DOWN_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
