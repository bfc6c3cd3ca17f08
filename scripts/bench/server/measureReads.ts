import assert from 'node:assert/strict';
import autocannon from 'autocannon';
import { median, percentile } from '../statistics';
import { bookableDay } from './bookableDay';
import type { BenchClub } from './launchBenchClub';

const CONNECTIONS = 16;
const ROUNDS = 3;
const SECONDS = 1;

export interface ReadResult {
  perSecond: number;
  p95: number;
  queries: number;
}

/** Of a request on its own: the least of a few, which leaves out the worker's and earlier loads'. */
async function countQueries(club: BenchClub, url: string): Promise<number> {
  const counts: number[] = [];
  for (let tries = 0; tries < 5; tries++) {
    const before = await club.usage();
    await (await fetch(url, { headers: club.headersOf(100) })).text();
    counts.push((await club.usage()).queries - before.queries);
  }
  return Math.min(...counts);
}

async function load(club: BenchClub, url: string): Promise<ReadResult> {
  const queries = await countQueries(club, url);
  const times: number[] = [];
  const started = performance.now();
  let nextUser = 100;
  const { non2xx, errors } = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: SECONDS,
    sampleInt: 100,
    setupClient(client) {
      client.setHeaders(club.headersOf(nextUser++));
      client.on('response', (_status, _bytes, milliseconds) => times.push(milliseconds));
    },
  });
  const seconds = (performance.now() - started) / 1000;
  assert.equal(non2xx + errors, 0, `${url} failed under load`);
  return { perSecond: times.length / seconds, p95: percentile(times, 0.95), queries };
}

/** Loads each read in turn, several times over, so that a slow moment of the machine hits all alike. */
export async function measureReads(club: BenchClub): Promise<Map<string, ReadResult>> {
  const reads = {
    Baseline: `${club.bareUrl}/read`,
    User: `${club.url}/v1/user`,
    Events: `${club.url}/v1/zephyr/events`,
    "A day's availability": `${club.url}/v1/zephyr/reservations/date?date=${await bookableDay(club)}`,
    'Game state: Wordle': `${club.url}/v1/pokebot/wordle`,
    'Game state: Sentry Duty': `${club.url}/v1/pokebot/footprint?names=omit`,
    'The same with all 649 names': `${club.url}/v1/pokebot/footprint`,
    Leaderboard: `${club.url}/v1/pokebot/leaderboard`,
  };
  const runs = new Map<string, ReadResult[]>();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, url] of Object.entries(reads)) {
      const result = await load(club, url);
      // The first round only warms the server up.
      runs.set(name, round === 0 ? [] : [...(runs.get(name) ?? []), result]);
    }
  }
  return new Map(
    Array.from(runs, ([name, results]) => [
      name,
      {
        perSecond: median(results.map((result) => result.perSecond)),
        p95: median(results.map((result) => result.p95)),
        queries: median(results.map((result) => result.queries)),
      },
    ]),
  );
}
