import { chromium } from 'playwright';
import { browserOptions } from '../../../e2e/support/browserOptions';
import type { Plan } from '../plan';
import { buildBaseline } from './baseline/buildBaseline';
import { measureRelease, measureWeights } from './measureDownloads';
import { measureHeap } from './measureHeap';
import { measureInteractions } from './measureInteractions';
import { measureLoads } from './measureLoads';
import { measureMoves } from './measureMoves';
import { measureRoundTrips } from './measureRoundTrips';
import { Site } from './Site';
import type { Sites } from './Sites';

/** The release comes last, since it changes what the site serves. */
export const BROWSER_MEASURES: Record<string, (sites: Sites, plan: Plan) => Promise<void>> = {
  loads: measureLoads,
  trips: measureRoundTrips,
  moves: measureMoves,
  interactions: measureInteractions,
  weights: measureWeights,
  heap: measureHeap,
  release: measureRelease,
};

export async function benchBrowser(plan: Plan): Promise<void> {
  const { runs, only } = plan;
  const baselineFolder = await buildBaseline();
  const browser = await chromium.launch(await browserOptions());
  const sites = {
    federated: await Site.launch(browser),
    baseline: await Site.launch(browser, baselineFolder),
  };
  try {
    console.log(`Chromium ${browser.version()}, medians of ${runs} runs`);
    for (const [name, measure] of Object.entries(BROWSER_MEASURES)) {
      if (!only || only.includes(name)) await measure(sites, plan);
    }
  } finally {
    await browser.close();
    await Promise.all([sites.federated.club.close(), sites.baseline.club.close()]);
  }
}
