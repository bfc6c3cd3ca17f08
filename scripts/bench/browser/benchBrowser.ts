import { chromium } from 'playwright';
import { browserOptions } from '../../../e2e/support/browserOptions';
import type { Figure } from '../figures';
import type { Plan } from '../plan';
import { measureRelease, measureWeights } from './measureDownloads';
import { measureHeap } from './measureHeap';
import { measureInteractions } from './measureInteractions';
import { measureLoads } from './measureLoads';
import { measureMoves } from './measureMoves';
import { measureRoundTrips } from './measureRoundTrips';
import { buildImportMaps } from './peers/importMaps';
import { buildSingleBundle } from './peers/singleBundle';
import { Site } from './Site';
import type { Sites } from './Sites';

/** The release comes last, since it changes what the site serves. */
export const BROWSER_MEASURES: Record<string, (sites: Sites, plan: Plan) => Promise<Figure[]>> = {
  loads: measureLoads,
  trips: measureRoundTrips,
  moves: measureMoves,
  interactions: measureInteractions,
  weights: measureWeights,
  heap: measureHeap,
  release: measureRelease,
};

export async function benchBrowser(plan: Plan): Promise<Figure[]> {
  const { runs, only } = plan;
  const [singleBundle, importMaps] = [await buildSingleBundle(), await buildImportMaps()];
  const browser = await chromium.launch(await browserOptions());
  const sites = {
    federated: await Site.launch(browser),
    singleBundle: await Site.launch(browser, singleBundle),
    importMaps: await Site.launch(browser, importMaps),
  };
  const figures: Figure[] = [];
  try {
    console.log(`Chromium ${browser.version()}, medians of ${runs} runs [lowest to highest]`);
    for (const [name, measure] of Object.entries(BROWSER_MEASURES)) {
      if (!only || only.includes(name)) figures.push(...(await measure(sites, plan)));
    }
  } finally {
    await browser.close();
    await Promise.all(Object.values(sites).map(({ club }) => club.close()));
  }
  return figures;
}
