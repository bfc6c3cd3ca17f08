import type { BrowserContext, Page } from 'playwright';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { DEEP_LINKS, type DeepLink } from './deepLinks';
import { ratioCells } from './ratioCells';
import type { Site } from './Site';
import { medians, type Sites, sampleInTurn } from './Sites';
import { isCode } from './Traffic';
import { against, TARGETS } from './targets';
import { throttle } from './throttle';
import { timeShown } from './timeShown';

/** Long enough for the images and the font, which can still move or enlarge what was painted. */
const SETTLE_MS = 600;

interface Visits {
  cold: number;
  largestPaint: number;
  layoutShift: number;
  repeat: number;
  /** Files that the first visit fetched, and the second fetched again. */
  fetchedAgain: number;
}

async function newThrottledTab(phone: BrowserContext): Promise<Page> {
  const tab = await phone.newPage();
  await throttle(tab);
  return tab;
}

/** One number from each entry that the browser has recorded of this type. */
function recorded(tab: Page, type: string, field: string): Promise<number[]> {
  return tab.evaluate(
    ({ type, field }) => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type, buffered: true });
      return observer.takeRecords().map((entry) => Number(Reflect.get(entry, field)));
    },
    { type, field },
  );
}

function visitTwice(site: Site, link: DeepLink): Promise<Visits> {
  return site.withPhone(async (phone) => {
    const first = await newThrottledTab(phone);
    const cold = await timeShown(first, link);
    const needed = site.traffic.take().filter(isCode);
    await first.waitForTimeout(SETTLE_MS);
    const paints = await recorded(first, 'largest-contentful-paint', 'startTime');
    const shifts = await recorded(first, 'layout-shift', 'value');
    await first.close();

    site.traffic.take();
    const repeat = await timeShown(await newThrottledTab(phone), link);
    return {
      cold,
      largestPaint: paints.at(-1) ?? Number.NaN,
      layoutShift: shifts.reduce((sum, shift) => sum + shift, 0),
      repeat,
      fetchedAgain: site.traffic.take().filter((url) => needed.includes(url)).length,
    };
  });
}

export async function measureLoads(sites: Sites, { runs, routes }: Plan): Promise<void> {
  const coldRows = [];
  const repeatRows = [];
  for (const link of DEEP_LINKS) {
    if (routes && !routes.includes(link.path)) continue;
    // The server compresses a file when it is first asked for it.
    await sampleInTurn(sites, 1, (site) =>
      site.withPhone(async (phone) => timeShown(await phone.newPage(), link)),
    );
    const visits = await sampleInTurn(sites, runs, (site) => visitTwice(site, link));
    const typical = (figure: keyof Visits) => medians(visits, (each) => each[figure]);
    const { largestPaintMs, layoutShift } = TARGETS;
    coldRows.push({
      Route: `\`${link.path}\``,
      ...ratioCells(TARGETS.coldRatio, typical('cold')),
      [`Largest paint, ms (at most ${largestPaintMs})`]: against(
        largestPaintMs,
        typical('largestPaint').federated,
      ),
      [`Layout shift (at most ${layoutShift})`]: against(
        layoutShift,
        typical('layoutShift').federated,
        3,
      ),
    });
    repeatRows.push({
      Route: `\`${link.path}\``,
      ...ratioCells(TARGETS.repeatRatio, typical('repeat')),
      'Scripts and styles downloaded (none)': against(0, typical('fetchedAgain').federated),
    });
  }
  printTable('Cold deep link, until the page shows its data', coldRows);
  printTable('Repeat visit', repeatRows);
}
