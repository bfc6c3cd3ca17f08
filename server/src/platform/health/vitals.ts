import { eq, sql } from 'drizzle-orm';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { releaseVitals } from './tables';

/** Two significant digits, and none below a thousandth: under 800 values for each vital. */
function rounded(value: number): number {
  return Number(Number(value.toFixed(3)).toPrecision(2));
}

export async function countVital(
  tx: Context,
  releaseId: number,
  { name, value }: { name: Schemas['VitalName']; value: number },
): Promise<void> {
  await tx.db
    .insert(releaseVitals)
    .values({ releaseId, name, value: rounded(value), count: 1 })
    .onConflictDoUpdate({
      target: [releaseVitals.releaseId, releaseVitals.name, releaseVitals.value],
      set: { count: sql`${releaseVitals.count} + 1` },
    });
}

/** The 75th percentile of each vital that has samples. */
export async function listVitals(
  { db }: Context,
  releaseId: number,
): Promise<Schemas['ReleaseHealth']['vitals']> {
  const rows = await db
    .select()
    .from(releaseVitals)
    .where(eq(releaseVitals.releaseId, releaseId))
    .orderBy(releaseVitals.value);

  return releaseVitals.name.enumValues.flatMap((name) => {
    const histogram = rows.filter((row) => row.name === name);
    const samples = histogram.reduce((sum, { count }) => sum + count, 0);
    let passed = 0;
    for (const { value, count } of histogram) {
      passed += count;
      if (passed >= samples * 0.75) return { name, p75: value, samples };
    }
    return [];
  });
}
