import type { Figure } from '../figures';
import { printTable } from '../printTable';
import { type BenchClub, type DatabaseKind, launchBenchClub } from './launchBenchClub';
import { measureFanOut } from './measureFanOut';
import { measureReads } from './measureReads';
import { measureRush } from './measureRush';

async function measureLoad(club: BenchClub): Promise<Record<string, string | number>> {
  return {
    ...(await measureRush(club)),
    'Guess to 1,000 streams, p95': `${Math.round(await measureFanOut(club))} ms`,
    'Memory after': `${Math.round((await club.usage()).memory / 1e6)} MB`,
  };
}

export async function benchServer(kind: DatabaseKind): Promise<Figure[]> {
  const [small, large] = [await launchBenchClub(kind, 1), await launchBenchClub(kind, 10)];
  try {
    const figures = await measureReads(small, large);
    const loads = [await measureLoad(small), await measureLoad(large)];
    printTable('Booking rush, live updates and memory', loads);
    return figures;
  } finally {
    await Promise.all([small.close(), large.close()]);
  }
}
