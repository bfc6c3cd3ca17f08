import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { PALETTE, SIDE } from '@guildhall/rules/place/board';
import { chromium, type Page } from 'playwright';
import { browserOptions } from '../../../e2e/support/browserOptions';
import { changeBoard, writePixels } from '../../../server/src/features/place/board';
import type { TestClient } from '../../../server/src/testing/TestClient';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { median, percentile } from '../statistics';
import { Site } from './Site';
import { throttle } from './throttle';

const PAN_MS = 3000;
/** A touch screen reports more often than the display draws. */
const TOUCH_MS = 8;
const PIXEL_MS = 200;
const TARGET_FPS = 50;

const VIEWS = [
  { name: 'Far out', address: '/place', zooms: 2 },
  { name: 'Close up, with the grid', address: '/place?x=256&y=256', zooms: 0 },
];

/** The largest board, with every pixel another colour than its neighbours. */
async function fillBoard({ club: { context } }: Site): Promise<void> {
  const side = SIDE.max;
  await changeBoard(context, { width: side, height: side, secondsPerPixel: 1, maxPixels: 10_000 });
  const pixels = Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)];
    return { x, y, color: (x + 5 * y) % PALETTE.length };
  });
  await writePixels(context, pixels);
}

async function circleFinger(page: Page, until: number): Promise<void> {
  const box = (await page.getByRole('application').boundingBox()) ?? assert.fail('No board.');
  const devtools = await page.context().newCDPSession(page);
  const finger = () => {
    const angle = performance.now() / 300;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return [{ x: x + 80 * Math.cos(angle), y: y + 80 * Math.sin(angle) }];
  };
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: finger() });
  const moves = [];
  while (performance.now() < until) {
    moves.push(
      devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: finger() }),
    );
    await sleep(TOUCH_MS);
  }
  await Promise.all(moves);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

let placed = 0;

async function keepDrawing(artist: TestClient, until: number): Promise<void> {
  while (performance.now() < until) {
    const pixel = { x: 256, y: 250, color: placed++ % PALETTE.length };
    const [{ status }] = await Promise.all([artist.post('/place/pixels', pixel), sleep(PIXEL_MS)]);
    assert.equal(status, 200);
  }
}

/** The time of each frame in which the board had moved. A frame that shows no move does not count. */
function watchMoves(page: Page): Promise<number[]> {
  return page.getByRole('application').evaluate(async (board, ms) => {
    const content = board.querySelector<HTMLElement>('[style*="transform"]');
    const times: number[] = [];
    let shown = content?.style.transform;
    for (const end = performance.now() + ms; performance.now() < end; ) {
      const time = await new Promise<number>(requestAnimationFrame);
      if (content?.style.transform !== shown) times.push(time);
      shown = content?.style.transform;
    }
    return times;
  }, PAN_MS);
}

/** The milliseconds from each frame of one pan to the next. */
async function pan(page: Page, artist: TestClient): Promise<number[]> {
  const until = performance.now() + PAN_MS;
  const [times] = await Promise.all([
    watchMoves(page),
    circleFinger(page, until),
    keepDrawing(artist, until),
  ]);
  assert.ok(times.length > 1, 'The board did not move.');
  return times.slice(1).map((time, index) => time - (times[index] ?? time));
}

export async function benchPanning({ runs }: Plan): Promise<void> {
  const browser = await chromium.launch(await browserOptions());
  const site = await Site.launch(browser);
  await fillBoard(site);
  const artist = await site.club.signIn('member');
  const rows = [];
  try {
    for (const { name, address, zooms } of VIEWS) {
      const pans = await site.withPhone(async (phone) => {
        const page = await phone.newPage();
        await page.goto(address);
        await page.getByRole('application').waitFor();
        for (let count = 0; count < zooms; count++) await page.getByLabel('Zoom in').tap();
        await throttle(page);
        const all = [];
        while (all.length < runs) all.push(await pan(page, artist));
        return all;
      });
      const fps = median(pans.map((gaps) => (1000 * gaps.length) / gaps.reduce((a, b) => a + b)));
      rows.push({
        View: name,
        'Frames a second': `${Math.round(fps)}${fps < TARGET_FPS ? ' (under)' : ''}`,
        'Frame p95': `${Math.round(percentile(pans.flat(), 0.95))} ms`,
      });
    }
  } finally {
    await browser.close();
    await site.club.close();
  }
  printTable('Panning a 512 × 512 board on the throttled phone, with five pixels a second', rows);
}
