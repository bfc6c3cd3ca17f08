import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Schemas } from '../../../server/src/platform/plugin/handlers';
import { followStream } from '../../../shell/src/platform/live/followStream';
import { createSubscriptions } from '../../../shell/src/platform/live/subscriptions';
import { printTable } from '../printTable';
import { percentile } from '../statistics';
import { type BenchClub, type DatabaseKind, launchBenchClub } from './launchBenchClub';

const TABS = 1000;
const OPENED_AT_ONCE = 50;
const PIXELS = 100;
/** Between one pixel and the next, whether or not it has been answered. */
const GAP_MS = 100;
/** The demo's picture leaves this row blank, so each pixel changes something. */
const ROW = 127;
const TARGET_MS = 250;

/** On the shell's own code for the stream. Resolves, once it is open, with the way to close it. */
function openTab(club: BenchClub, userId: number, onPixel: (x: number) => void) {
  const subscriptions = createSubscriptions();
  subscriptions.add<Schemas['PlaceChange']>(
    'place',
    () => {},
    ({ pixels }) => {
      for (const { x } of pixels) onPixel(x);
    },
  );
  return new Promise<() => void>((resolve) => {
    const close = followStream(
      `${club.url}/v1/live?signed_in=true&data=place`,
      (request) => fetch(request.url, { headers: club.headersOf(userId), signal: request.signal }),
      { onOpen: () => resolve(close), onChanges: subscriptions.deliver, onClose() {} },
    );
  });
}

async function measure(club: BenchClub): Promise<Record<string, string>> {
  const sentAt = new Map<number, number>();
  const since = (x: number): number => performance.now() - (sentAt.get(x) ?? Number.NaN);
  const delays: number[] = [];
  const closers: (() => void)[] = [];
  while (closers.length < TABS) {
    const opening = Array.from({ length: OPENED_AT_ONCE }, (_, index) =>
      openTab(club, 1 + closers.length + index, (x) => delays.push(since(x))),
    );
    closers.push(...(await Promise.all(opening)));
  }

  async function place(x: number): Promise<number> {
    await sleep(x * GAP_MS);
    sentAt.set(x, performance.now());
    const response = await fetch(`${club.url}/v1/place/pixels`, {
      method: 'POST',
      headers: { ...club.headersOf(200 + x), 'idempotency-key': `pixel ${x}` },
      body: JSON.stringify({ x, y: ROW, color: 7 }),
    });
    assert.equal(response.status, 200, await response.text());
    return since(x);
  }
  const answers = await Promise.all(Array.from({ length: PIXELS }, (_, x) => place(x)));
  for (let waited = 0; delays.length < TABS * PIXELS; waited += GAP_MS) {
    assert.ok(waited < 60_000, 'Some pixels did not reach every tab within a minute.');
    await sleep(GAP_MS);
  }
  for (const close of closers) close();

  const p95 = percentile(delays, 0.95);
  return {
    Club: club.name,
    'Answer p95': `${Math.round(percentile(answers, 0.95))} ms`,
    'To a tab, median': `${Math.round(percentile(delays, 0.5))} ms`,
    'To a tab, p95': `${Math.round(p95)} ms${p95 > TARGET_MS ? ' (over)' : ''}`,
  };
}

/** From a member sending a pixel to each open tab having it. */
export async function benchPixels(kinds: DatabaseKind[]): Promise<void> {
  const rows = [];
  for (const kind of kinds) {
    const club = await launchBenchClub(kind, 1);
    rows.push(await measure(club).finally(club.close));
  }
  printTable('100 pixels, ten a second, with 1,000 tabs open', rows);
}
