import { onPostgres } from '../../../server/src/testing/testDatabase';
import { printTable } from '../printTable';
import { type DatabaseKind, launchBenchClub } from './launchBenchClub';
import { measureFanOut } from './measureFanOut';
import { measureReads, type ReadResult } from './measureReads';
import { measureRush } from './measureRush';

type Row = Record<string, string | number>;

async function benchClub(
  kind: DatabaseKind,
  scale: number,
  loads: Row[],
): Promise<Map<string, ReadResult>> {
  const club = await launchBenchClub(kind, scale);
  try {
    const reads = await measureReads(club);
    loads.push({
      ...(await measureRush(club)),
      'Guess to 1,000 streams, p95': `${Math.round(await measureFanOut(club))} ms`,
      'Memory after': `${Math.round((await club.usage()).memory / 1e6)} MB`,
    });
    return reads;
  } finally {
    await club.close();
  }
}

function readRows(
  kind: DatabaseKind,
  small: Map<string, ReadResult>,
  large: Map<string, ReadResult>,
): Row[] {
  const speed = (results: Map<string, ReadResult>, name: string): string => {
    const perSecond = results.get(name)?.perSecond ?? 0;
    const share = perSecond / (results.get('Baseline')?.perSecond ?? 0);
    return `${Math.round(perSecond)} (${share.toFixed(2)}×)`;
  };
  return Array.from(small, ([name, one]) => {
    const ten = large.get(name) ?? one;
    return {
      Read: name,
      'Requests/s, 1,000 members': speed(small, name),
      'Requests/s, 10,000': speed(large, name),
      'p95 ms': `${one.p95.toFixed(1)} → ${ten.p95.toFixed(1)} (${(ten.p95 / one.p95).toFixed(2)}×)`,
      ...(kind === 'PostgreSQL' && {
        Queries: `${one.queries} → ${ten.queries}`,
      }),
    };
  });
}

export async function benchServer(kinds: DatabaseKind[]): Promise<void> {
  const loads: Row[] = [];
  for (const kind of kinds) {
    if (kind === 'PostgreSQL' && !onPostgres) {
      throw new Error('Set TEST_DATABASE_URL, or run this through scripts/with-postgres.sh.');
    }
    const small = await benchClub(kind, 1, loads);
    const large = await benchClub(kind, 10, loads);
    printTable(`Reads on ${kind}`, readRows(kind, small, large));
  }
  printTable('Booking rush, live updates and memory', loads);
}
