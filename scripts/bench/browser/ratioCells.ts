import type { Compared } from './Sites';
import { against } from './targets';

export function ratioCells(limit: number, times: Compared<number>): Record<string, string> {
  return {
    'Guildhall, ms': times.federated.toFixed(0),
    'Single bundle, ms': times.baseline.toFixed(0),
    [`Ratio (at most ${limit.toFixed(2)})`]: against(limit, times.federated / times.baseline, 2),
  };
}
