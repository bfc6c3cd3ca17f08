import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, dayAt } from '@guildhall/rules/common/calendar';
import type { Schemas } from '../../../server/src/platform/plugin/handlers';
import { followStream } from '../../../shell/src/platform/live/followStream';
import { createSubscriptions } from '../../../shell/src/platform/live/subscriptions';
import { printTable } from '../printTable';
import { percentile } from '../statistics';
import { type BenchClub, type DatabaseKind, launchBenchClub } from './launchBenchClub';

const TABS = 1000;
const JOINS = 50;
const PIXELS = 50;
/** Between one join or pixel and the next, whether or not it has been answered. */
const GAP_MS = 100;

/** The events page, on the shell's own code for the stream and for refetching. */
interface Tab {
  /** Its event's attendees as last fetched, and when that figure arrived. */
  shown?: { count: number; since: number };
  refetches: number;
  pixelDelays: number[];
  close(): void;
}

async function call(club: BenchClub, userId: number, path: string, body?: object) {
  const response = await fetch(`${club.url}/v1/zephyr${path}`, {
    method: body ? 'POST' : 'GET',
    headers: club.headersOf(userId),
    body: JSON.stringify(body),
  });
  assert.equal(response.status, 200, path);
  return response.json();
}

async function createEvent(club: BenchClub, title: string): Promise<number> {
  const date = addDays(dayAt(new Date(), 'Europe/Amsterdam'), 7);
  await call(club, club.boardId, '/events', { title, description: title, date, location: 'Hall' });
  const events: { id: number; title: string }[] = await call(club, club.boardId, '/events');
  return events.find((event) => event.title === title)?.id ?? assert.fail(`No "${title}".`);
}

function openTab(club: BenchClub, userId: number, eventId: number): Tab {
  const subscriptions = createSubscriptions();
  subscriptions.add('zephyr.events', async () => {
    tab.refetches++;
    const { events }: Schemas['Agenda'] = await call(club, userId, '/events/agenda?page=1');
    const count = events.find(({ id }) => id === eventId)?.attendeesCount ?? 0;
    if (count !== tab.shown?.count) tab.shown = { count, since: performance.now() };
  });
  subscriptions.add(
    'bench.pixels',
    () => {},
    (sentAt: number) => tab.pixelDelays.push(performance.now() - sentAt),
  );
  const close = followStream(
    `${club.url}/v1/live?signed_in=true&data=bench.pixels`,
    (request) => fetch(request.url, { headers: club.headersOf(userId), signal: request.signal }),
    { onOpen: subscriptions.catchUp, onChanges: subscriptions.deliver, onClose() {} },
  );
  const tab: Tab = { refetches: 0, pixelDelays: [], close };
  return tab;
}

async function until(isDone: () => boolean): Promise<void> {
  const deadline = performance.now() + 60_000;
  while (!isDone()) {
    assert.ok(performance.now() < deadline, 'The tabs did not catch up within a minute.');
    await sleep(20);
  }
}

function steadily<Result>(count: number, step: (index: number) => Promise<Result>) {
  return Promise.all(
    Array.from({ length: count }, (_, index) => sleep(index * GAP_MS).then(() => step(index))),
  );
}

/** The joins' 95th percentile, in milliseconds. */
async function timeJoins(club: BenchClub, eventId: number): Promise<number> {
  const times = await steadily(JOINS, async (index) => {
    const sent = performance.now();
    await call(club, 200 + index, '/events/join', { eventId });
    return performance.now() - sent;
  });
  return percentile(times, 0.95);
}

async function cpuMs(club: BenchClub): Promise<number> {
  const { cpu } = await club.usage();
  return (cpu.user + cpu.system) / 1000;
}

function against(ms: number, target: number): string {
  return `${Math.round(ms)} ms${ms > target ? ' (over)' : ''}`;
}

async function measure(club: BenchClub): Promise<Record<string, string | number>> {
  const idle = await timeJoins(club, await createEvent(club, 'Unwatched'));
  const eventId = await createEvent(club, 'Watched');
  const tabs: Tab[] = [];
  while (tabs.length < TABS) {
    for (let count = 0; count < 50; count++) tabs.push(openTab(club, 1 + tabs.length, eventId));
    await until(() => tabs.every((tab) => tab.shown));
  }
  for (const tab of tabs) tab.refetches = 0;

  const cpuBefore = await cpuMs(club);
  const watched = await timeJoins(club, eventId);
  const lastJoin = performance.now();
  await until(() => tabs.every((tab) => tab.shown?.count === JOINS));
  const lastTab = Math.max(...tabs.map((tab) => tab.shown?.since ?? 0));
  const refetches = tabs.reduce((sum, tab) => sum + tab.refetches, 0);
  const cpuEach = ((await cpuMs(club)) - cpuBefore) / refetches;

  await sleep(1000);
  await steadily(PIXELS, async () =>
    (await fetch(`${club.bareUrl}/pixel/${performance.now()}`)).text(),
  );
  await until(() => tabs.every((tab) => tab.pixelDelays.length === PIXELS));
  const pixelDelays = tabs.flatMap((tab) => tab.pixelDelays);
  for (const tab of tabs) tab.close();

  return {
    Club: club.name,
    'Join p95, no tabs': `${Math.round(idle)} ms`,
    'Join p95, 1,000 tabs': against(watched, Math.max(3 * idle, 250)),
    'Last tab right after': against(lastTab - lastJoin, 5000),
    Refetches: refetches,
    "Server's CPU for each": `${cpuEach.toFixed(1)} ms`,
    'Data to a tab, p95': against(percentile(pixelDelays, 0.95), 250),
  };
}

export async function benchLive(kind: DatabaseKind): Promise<void> {
  const club = await launchBenchClub(kind, 1);
  const row = await measure(club).finally(club.close);
  printTable('50 joins, then 50 pieces of data, with 1,000 tabs open', [row]);
}
