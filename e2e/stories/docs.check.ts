import { expect, type Page } from '@playwright/test';
import { axeViolations } from '../support/axeViolations';
import { listStories, serveCanvas, test as withCanvas } from './builtStorybook';

interface PreparedStory {
  parameters: { docs?: { description?: { component?: string } } };
  argTypes: Record<string, { control?: { type?: string; disable?: boolean } }>;
}

declare global {
  interface Window {
    __STORYBOOK_PREVIEW__: { loadStory(which: { storyId: string }): Promise<PreparedStory> };
  }
}

const test = withCanvas.extend<{ docs: Page }>({
  async docs({ browser }, use) {
    const { page } = await serveCanvas(browser);
    await use(page);
    await page.context().close();
  },
});

test('each component of the kit has a usage note and a control', async ({ canvas }) => {
  const ofKit = listStories().filter(({ importPath }) =>
    /^\.\/src\/(?!foundations)/.test(importPath),
  );
  expect(ofKit).not.toEqual([]);
  for (const [title, id] of new Map(ofKit.map(({ title, id }) => [title, id]))) {
    const has = await canvas.page.evaluate(async (storyId) => {
      const { parameters, argTypes } = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
      return {
        note: Boolean(parameters.docs?.description?.component),
        control: Object.values(argTypes).some(({ control }) => control?.type && !control.disable),
      };
    }, id);
    expect.soft(has, title).toEqual({ note: true, control: true });
  }
});

test('a docs page and its controls follow the theme', async ({ docs }) => {
  await docs.goto('/iframe.html?viewMode=docs&id=actions-button--docs&globals=theme:dark');
  await expect(docs.getByRole('radio', { name: 'ghost' })).toBeVisible();
  await expect(docs.locator('.sbdocs-wrapper')).toHaveCSS('background-color', /^rgb\(\d\d, /);
  const table = { include: ['.docblock-argstable'] };
  expect(await axeViolations(docs, { runOnly: ['color-contrast'] }, table)).toEqual([]);

  await docs.evaluate(() =>
    window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals: { theme: 'light' } }),
  );
  await expect(docs.locator('.sbdocs-wrapper')).toHaveCSS('background-color', /^rgb\(2\d\d, /);
});

test('Storybook opens on the welcome page, whose links all lead somewhere', async ({ docs }) => {
  await docs.goto('/');
  const welcome = docs.frameLocator('#storybook-preview-iframe').locator('.sbdocs-content');
  await expect(welcome.getByRole('heading', { level: 1 })).toContainText('design system', {
    timeout: 30_000,
  });

  const { entries } = await (await docs.request.get('/index.json')).json();
  const links = await welcome.locator('a[href*="path="]').all();
  expect(links).not.toEqual([]);
  for (const link of links) {
    expect(Object.keys(entries)).toContain((await link.getAttribute('href'))?.split('/').at(-1));
  }
  const tokens = await welcome.getByRole('link', { name: 'Pichu' }).getAttribute('href');
  expect(await (await docs.request.get(`/${tokens}`)).json()).toHaveProperty('color.bg.$value.hex');
});
