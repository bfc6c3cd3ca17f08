import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from '../printTable';
import { DEEP_LINKS, type DeepLink } from './deepLinks';
import type { Site } from './Site';
import type { Sites } from './Sites';
import { against, TARGETS } from './targets';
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

export async function measureRoundTrips({ federated, baseline }: Sites): Promise<void> {
  const limit = TARGETS.roundTrips;
  const rows = [];
  for (const link of DEEP_LINKS) {
    rows.push({
      Route: `\`${link.path}\``,
      [`Guildhall (at most ${limit})`]: against(limit, await countRoundTrips(federated, link)),
      'Single bundle': await countRoundTrips(baseline, link),
    });
  }
  printTable('Sequential round trips, the HTML included', rows);
}
