import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Locator, Page } from 'playwright';

const FINGER_DOWN_MS = 80;
/** The Event Timing API reports nothing quicker. */
const QUICKEST_REPORTED_MS = 16;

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

/** The returned function gives the longest time since from a tap or key to the next paint. */
export async function watchInteractions(tab: Page): Promise<() => Promise<number>> {
  const durations = await tab.evaluateHandle((durationThreshold) => {
    const seen = [durationThreshold];
    const options = { type: 'event', durationThreshold };
    new PerformanceObserver((list) => {
      const interactions = list.getEntries().filter((each) => Reflect.get(each, 'interactionId'));
      seen.push(...interactions.map(({ duration }) => duration));
    }).observe(options);
    return seen;
  }, QUICKEST_REPORTED_MS);
  return async () => Math.max(...(await durations.jsonValue()));
}
