import type { Locator, Page } from 'playwright';
import type { DeepLink } from './deepLinks';

/** Opens the phone's menu, and unfolds the group that has this link. */
export async function menuLink(tab: Page, { path }: DeepLink): Promise<Locator> {
  await tab.getByRole('button', { name: 'Open menu' }).tap();
  const link = `a[href="${path}"]`;
  await tab.locator(`dialog details:has(${link}) summary`).tap();
  return tab.locator(`dialog ${link}`);
}
