import assert from 'node:assert/strict';
import { get, type IncomingMessage } from 'node:http';
import { percentile } from '../statistics';
import type { BenchClub } from './launchBenchClub';

const STREAMS = 1000;

function openStream(club: BenchClub, userId: number): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const options = { headers: club.headersOf(userId), agent: false };
    get(`${club.url}/v1/live`, options, resolve).on('error', reject);
  });
}

function hearGuess(stream: IncomingMessage): Promise<number> {
  return new Promise((resolve, reject) => {
    stream.on('data', (chunk) => chunk.includes('pokebot.wordle') && resolve(performance.now()));
    stream.on('close', () => reject(new Error('A stream closed before the guess reached it.')));
  });
}

/** The 95th percentile, in milliseconds, from sending a guess to its news reaching each stream. */
export async function measureFanOut(club: BenchClub): Promise<number> {
  const streams = await Promise.all(
    Array.from({ length: STREAMS }, (_, index) => openStream(club, 1 + index)),
  );
  const arrivals = Promise.all(streams.map(hearGuess));
  const sent = performance.now();
  const response = await fetch(`${club.url}/v1/pokebot/wordle`, {
    method: 'POST',
    headers: club.headersOf(900),
    body: JSON.stringify({ guess: club.wrongWords[0] }),
  });
  assert.equal(response.status, 200, await response.text());
  const times = await arrivals;
  for (const stream of streams) stream.destroy();
  return percentile(times, 0.95) - sent;
}
