import { type Figure, ratioFigure } from '../figures';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { type DeepLink, EVENTS, PARTNER, WORDLE } from './deepLinks';
import { menuLink } from './menuLink';
import type { Site } from './Site';
import { type Sites, sampleInTurn, timeCells } from './Sites';
import { middleOf, tap } from './tap';
import { throttle } from './throttle';
import { timeShown, watchFor } from './timeShown';

/** By then the shell has prefetched the first page of each remote. */
const IDLE_MS = 1800;

const MOVES = [
  { link: PARTNER, prefetch: 'when idle' },
  { link: WORDLE, prefetch: 'the remote when idle, the page on touch' },
];

/** From the click on a link in the menu until its page shows its data. */
function timeMove(site: Site, link: DeepLink): Promise<number> {
  return site.withPhone(async (phone) => {
    const tab = await phone.newPage();
    await timeShown(tab, EVENTS);
    const [target] = await Promise.all([menuLink(tab, link), tab.waitForTimeout(IDLE_MS)]);
    const point = await middleOf(target);
    const clickedAt = await target.evaluateHandle((element) => ({
      time: new Promise<number>((resolve) => {
        element.addEventListener('click', (event) => resolve(event.timeStamp));
      }),
    }));
    await tab.evaluate(watchFor, link.data);
    await throttle(tab);

    await tap(await phone.newCDPSession(tab), point);
    return clickedAt.evaluate(async ({ time }) => (await window.shownAt) - (await time));
  });
}

export async function measureMoves(sites: Sites, { runs, routes }: Plan): Promise<Figure[]> {
  const figures = [];
  const rows = [];
  for (const { link, prefetch } of MOVES) {
    if (routes && !routes.includes(link.path)) continue;
    const times = await sampleInTurn(sites, runs, (site) => timeMove(site, link));
    const route = `\`${link.path}\``;
    const ratio = ratioFigure('moveRatio', route, times.federated, times.singleBundle);
    figures.push(ratio);
    rows.push({ To: route, Prefetched: prefetch, ...timeCells(times, ratio) });
  }
  printTable(`First move to another remote, from \`${EVENTS.path}\``, rows);
  return figures;
}
