import { type Figure, withSpread } from '../figures';
import { median } from '../statistics';
import type { Site } from './Site';

export interface Sites {
  federated: Site;
  singleBundle: Site;
  importMaps: Site;
}

export type Compared<Value> = Record<keyof Sites, Value>;

/**
 * Takes a sample of each site in turn, and changes who goes first, so that a slow moment of the
 * machine hits all alike.
 */
export async function sampleInTurn<Sample>(
  sites: Sites,
  runs: number,
  sample: (site: Site) => Promise<Sample>,
): Promise<Compared<Sample[]>> {
  const samples: Compared<Sample[]> = { federated: [], singleBundle: [], importMaps: [] };
  const order: (keyof Sites)[] = ['federated', 'singleBundle', 'importMaps'];
  for (let run = 0; run < runs; run++) {
    for (const name of order) samples[name].push(await sample(sites[name]));
    order.push(...order.splice(0, 1));
  }
  return samples;
}

export function pick<Sample>(
  { federated, singleBundle, importMaps }: Compared<Sample[]>,
  figure: (sample: Sample) => number,
): Compared<number[]> {
  return {
    federated: federated.map(figure),
    singleBundle: singleBundle.map(figure),
    importMaps: importMaps.map(figure),
  };
}

export function timeCells(times: Compared<number[]>, ratio: Figure): Record<string, string> {
  return {
    'Guildhall, ms': median(times.federated).toFixed(0),
    'One bundle': median(times.singleBundle).toFixed(0),
    'Import maps': median(times.importMaps).toFixed(0),
    'Against one bundle': withSpread(ratio),
  };
}
