import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, medianFigure } from '../figures';
import { printTable } from '../printTable';
import { against, TARGETS } from '../targets';
import { DEEP_LINKS, type DeepLink } from './deepLinks';
import type { Site } from './Site';
import { type Sites, sampleInTurn } from './Sites';
import { timeShown } from './timeShown';

/** Time for an unthrottled browser to do all it can with the answers it has. */
const WAVE_MS = 1000;

/**
 * The server holds every request and answers them in waves, until the page shows. A wave is a round
 * trip, also for requests that only waited for one of the browser's six connections.
 */
function countRoundTrips(site: Site, link: DeepLink): Promise<number> {
  return site.withPhone(async (phone) => {
    const tab = await phone.newPage();
    site.traffic.answerOnly((url) => url === link.path);
    const shown = timeShown(tab, link).then(() => true);
    let waves = 1;
    while (!(await Promise.race([shown, sleep(WAVE_MS, false)]))) {
      if (site.traffic.take().length === 0) continue;
      site.traffic.answerHeld();
      waves++;
    }
    return waves;
  });
}

export async function measureRoundTrips(sites: Sites): Promise<Figure[]> {
  const figures = [];
  const rows = [];
  for (const link of DEEP_LINKS) {
    const trips = await sampleInTurn(sites, 1, (site) => countRoundTrips(site, link));
    const figure = medianFigure('roundTrips', `\`${link.path}\``, trips.federated);
    figures.push(figure);
    rows.push({
      Route: figure.of,
      Guildhall: against(TARGETS.roundTrips, figure.value),
      'One bundle': `${trips.singleBundle}`,
      'Import maps': `${trips.importMaps}`,
    });
  }
  printTable('Sequential round trips, the HTML included', rows);
  return figures;
}
