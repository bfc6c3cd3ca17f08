import { median } from '../statistics';
import type { Site } from './Site';

export interface Sites {
  federated: Site;
  baseline: Site;
}

export type Compared<Value> = Record<keyof Sites, Value>;

/**
 * Takes a sample of each site in turn, and swaps who goes first, so that a slow moment of the
 * machine hits both alike.
 */
export async function sampleInTurn<Sample>(
  sites: Sites,
  runs: number,
  sample: (site: Site) => Promise<Sample>,
): Promise<Compared<Sample[]>> {
  const samples: Compared<Sample[]> = { federated: [], baseline: [] };
  const order: (keyof Sites)[] = ['federated', 'baseline'];
  for (let run = 0; run < runs; run++) {
    for (const name of order) samples[name].push(await sample(sites[name]));
    order.reverse();
  }
  return samples;
}

export function medians<Sample>(
  { federated, baseline }: Compared<Sample[]>,
  figure: (sample: Sample) => number,
): Compared<number> {
  return { federated: median(federated.map(figure)), baseline: median(baseline.map(figure)) };
}
