import { test as base } from '@playwright/test';
import { Site } from '../../scripts/bench/browser/Site';

export { expect } from '@playwright/test';

export const test = base.extend<{ site: Site }>({
  async site({ browser }, use) {
    const site = await Site.launch(browser);
    await use(site);
    await site.club.close();
  },
});
