import { SAMPLE_ACCOUNTS, type SampleRole } from '../../../server/src/app/demo/standIn/accounts';
import { type Figure, medianFigure } from '../figures';
import { printTable } from '../printTable';
import { median } from '../statistics';
import { against, TARGETS } from '../targets';
import { DEEP_LINKS } from './deepLinks';
import { namedIn } from './openFromHtml';
import { pagesIn, ROUTE_FILES } from './pages';
import { releaseAgain } from './releaseAgain';
import type { Site } from './Site';
import { type Sites, sampleInTurn } from './Sites';
import { isCode } from './Traffic';
import { timeShown } from './timeShown';
import { weighScripts } from './weighScripts';

async function weighPage(site: Site, path: string, role: SampleRole = 'member'): Promise<number> {
  const { body } = await (await site.club.signIn(SAMPLE_ACCOUNTS[role])).fetch(path);
  return weighScripts(site, namedIn(String(body)));
}

export async function measureWeights(sites: Sites): Promise<Figure[]> {
  const figures = [
    medianFigure('shellKb', 'with the home page', [await weighPage(sites.federated, '/')]),
  ];
  const rows = [];
  for (const { path, role, isCore } of ROUTE_FILES.flatMap(pagesIn)) {
    const weights = await sampleInTurn(sites, 1, (site) => weighPage(site, path, role));
    const figure = medianFigure('corePageKb', `\`${path}\``, weights.federated);
    if (isCore) figures.push(figure);
    rows.push({
      Route: figure.of,
      Guildhall: against(isCore ? TARGETS.corePageKb : Number.POSITIVE_INFINITY, figure.value, 1),
      'One bundle': median(weights.singleBundle).toFixed(1),
      'Import maps': median(weights.importMaps).toFixed(1),
    });
  }
  printTable('JavaScript before the page shows, gzipped kB', rows);
  return figures;
}

export function measureRelease({ federated: site }: Sites): Promise<[]> {
  return site.withPhone(async (phone) => {
    async function visitEveryLink(): Promise<string[]> {
      for (const link of DEEP_LINKS) {
        const tab = await phone.newPage();
        await timeShown(tab, link);
        // Lets the prefetching finish.
        await tab.waitForTimeout(2000);
        await tab.close();
      }
      return site.traffic.take().filter(isCode);
    }

    await visitEveryLink();
    const folder = await releaseAgain(site, 'zephyr');
    const downloads = await visitEveryLink();
    const others = downloads.filter((url) => !url.startsWith(folder));
    printTable('Scripts and styles downloaded for the measured routes after a release of Zephyr', [
      {
        "Zephyr's": downloads.length - others.length,
        'Others (none)': against(0, others.length),
      },
    ]);
    return [];
  });
}
