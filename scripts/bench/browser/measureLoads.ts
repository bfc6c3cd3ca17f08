import type { BrowserContext, Page } from 'playwright';
import { type Figure, medianFigure, ratioFigure, withSpread } from '../figures';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { median } from '../statistics';
import { against, TARGETS } from '../targets';
import { DEEP_LINKS, type DeepLink } from './deepLinks';
import type { Site } from './Site';
import { pick, type Sites, sampleInTurn, timeCells } from './Sites';
import { isCode } from './Traffic';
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

export async function measureLoads(sites: Sites, { runs, routes }: Plan): Promise<Figure[]> {
  const figures = [];
  const coldRows = [];
  const repeatRows = [];
  for (const link of DEEP_LINKS) {
    if (routes && !routes.includes(link.path)) continue;
    // The server compresses a file when it is first asked for it.
    await sampleInTurn(sites, 1, (site) =>
      site.withPhone(async (phone) => timeShown(await phone.newPage(), link)),
    );
    const visits = await sampleInTurn(sites, runs, (site) => visitTwice(site, link));
    const all = (figure: keyof Visits) => pick(visits, (each) => each[figure]);
    const [cold, repeat, paints] = [all('cold'), all('repeat'), all('largestPaint')];
    const route = `\`${link.path}\``;
    const coldRatio = ratioFigure('coldRatio', route, cold.federated, cold.singleBundle);
    const repeatRatio = ratioFigure('repeatRatio', route, repeat.federated, repeat.singleBundle);
    const paint = medianFigure('largestPaintMs', route, paints.federated);
    figures.push(coldRatio, repeatRatio, paint);

    coldRows.push({
      Route: route,
      ...timeCells(cold, coldRatio),
      'Largest paint': withSpread(paint),
      "One bundle's": median(paints.singleBundle).toFixed(0),
      'Layout shift': against(TARGETS.layoutShift, median(all('layoutShift').federated), 3),
    });
    repeatRows.push({
      Route: route,
      ...timeCells(repeat, repeatRatio),
      'Scripts and styles downloaded': against(0, median(all('fetchedAgain').federated)),
    });
  }
  printTable('Cold deep link, until the page shows its data', coldRows);
  printTable('Repeat visit', repeatRows);
  return figures;
}
