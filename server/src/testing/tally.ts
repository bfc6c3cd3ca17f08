import { outcomeOf } from './outcomeOf';
import type { TestResponse } from './TestClient';

/** How often each outcome came up. */
export async function tally(calls: Promise<TestResponse>[]): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const outcome of (await Promise.all(calls)).map(outcomeOf)) {
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}
