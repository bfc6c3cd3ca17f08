import { printTable } from '../printTable';
import { DEEP_LINKS, type DeepLink } from './deepLinks';
import { openFromHtml } from './openFromHtml';
import { releaseAgain } from './releaseAgain';
import type { Site } from './Site';
import type { Sites } from './Sites';
import { isCode } from './Traffic';
import { against, TARGETS } from './targets';
import { timeShown } from './timeShown';
import { weighScripts } from './weighScripts';

function filesOf(site: Site, link: DeepLink): Promise<string[]> {
  return site.withPhone(async (phone) => openFromHtml(site, await phone.newPage(), link));
}

export async function measureWeights({ federated, baseline }: Sites): Promise<void> {
  const { shellKb, pageKb } = TARGETS;
  const rows = [];
  for (const link of DEEP_LINKS) {
    const files = await filesOf(federated, link);
    const ofShell = files.filter((url) => !url.startsWith('/remotes/'));
    const single = await weighScripts(baseline, await filesOf(baseline, link));
    rows.push({
      Route: `\`${link.path}\``,
      [`Shell (at most ${shellKb})`]: against(shellKb, await weighScripts(federated, ofShell), 1),
      [`In all (at most ${pageKb})`]: against(pageKb, await weighScripts(federated, files), 1),
      'Single bundle': single.toFixed(1),
    });
  }
  printTable('JavaScript before the page shows, gzipped kB', rows);
}

export function measureRelease({ federated: site }: Sites): Promise<void> {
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
    printTable('Scripts and styles downloaded for the four routes after a release of Zephyr', [
      {
        "Zephyr's": downloads.length - others.length,
        'Others (none)': against(0, others.length),
      },
    ]);
  });
}
