import assert from 'node:assert/strict';
import { dayAt, mondayOf } from '@guildhall/rules/common/calendar';
import autocannon from 'autocannon';
import { LAN_PARTY } from '../browser/deepLinks';
import { type Figure, ratioFigure, withSpread } from '../figures';
import { printTable } from '../printTable';
import { median, percentile } from '../statistics';
import { bookableDay } from './bookableDay';
import type { BenchClub } from './launchBenchClub';

const CONNECTIONS = 16;
const ROUNDS = 5;
const SECONDS = 1;
const FIRST_USER = 100;

interface Load {
  perSecond: number;
  p95: number;
}

async function load(club: BenchClub, url: string): Promise<Load> {
  const times: number[] = [];
  const started = performance.now();
  let nextUser = FIRST_USER;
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
  return { perSecond: times.length / seconds, p95: percentile(times, 0.95) };
}

/** Teaches the bare app this call, and resolves with the number of its queries. */
async function record(club: BenchClub, call: string): Promise<number> {
  const headers = club.headersOf(FIRST_USER);
  return (await fetch(`${club.bareUrl}/record${call}`, { headers })).json();
}

/** The three take turns, so that a slow moment of the machine hits all alike. */
async function loadInTurn(small: BenchClub, large: BenchClub, call: string) {
  const rounds: Record<'bare' | 'small' | 'large', Load>[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push({
      bare: await load(small, small.bareUrl + call),
      small: await load(small, small.url + call),
      large: await load(large, large.url + call),
    });
  }
  // The first round only warms the servers up.
  return rounds.slice(1);
}

/** Compares each read with a bare route that runs its queries, and with itself in a larger club. */
export async function measureReads(small: BenchClub, large: BenchClub): Promise<Figure[]> {
  const monday = mondayOf(dayAt(new Date(), 'Europe/Amsterdam'));
  const reads = {
    User: '/v1/user',
    Events: '/v1/zephyr/events',
    'A page of events': '/v1/zephyr/events/agenda?page=1',
    'A seat map': `/v1/zephyr/events/${LAN_PARTY}/seats`,
    "A day's availability": `/v1/zephyr/reservations/date?date=${await bookableDay(small)}`,
    "A week's schedule": `/v1/zephyr/schedule?week=${monday}&weeks=1`,
    Wordle: '/v1/pokebot/wordle',
    'Sentry Duty': '/v1/pokebot/footprint?names=omit',
    Leaderboard: '/v1/pokebot/leaderboard',
    'Art Place': '/v1/place',
  };
  const figures = [];
  const rows = [];
  for (const [name, call] of Object.entries(reads)) {
    const queries = `${await record(small, call)} → ${await record(large, call)}`;
    const rounds = await loadInTurn(small, large, call);
    const ours = median(rounds.map((round) => round.small.perSecond));
    const bare = median(rounds.map((round) => round.bare.perSecond));
    const before = rounds.map((round) => round.small.p95);
    const after = rounds.map((round) => round.large.p95);
    const growth = ratioFigure('growthRatio', name, after, before);
    figures.push(growth);
    rows.push({
      Read: name,
      'Requests/s': Math.round(ours),
      'Of the bare route': `${(ours / bare).toFixed(2)}×`,
      'p95 ms': `${median(before).toFixed(1)} → ${median(after).toFixed(1)}`,
      Growth: withSpread(growth),
      Queries: queries,
    });
  }
  printTable(`Reads on ${small.name} → ${large.name}`, rows);
  return figures;
}
