import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { type Browser, test as base } from '@playwright/test';
import sirv from 'sirv';
import { StoryCanvas } from './StoryCanvas';

const BUILT = join(import.meta.dirname, '../../shared/ui/storybook-static');

interface IndexEntry {
  id: string;
  type: 'story' | 'docs';
  title: string;
  name: string;
  importPath: string;
}

export function listStories(folder = BUILT): IndexEntry[] {
  const index: { entries: Record<string, IndexEntry> } = JSON.parse(
    readFileSync(join(folder, 'index.json'), 'utf8'),
  );
  return Object.values(index.entries).filter(({ type }) => type === 'story');
}

/** Serves a built Storybook to a new page, for as long as that page's context is open. */
export async function serveCanvas(browser: Browser, folder = BUILT): Promise<StoryCanvas> {
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('Storybook is not being served');

  const context = await browser.newContext({
    baseURL: `http://127.0.0.1:${address.port}`,
    reducedMotion: 'reduce',
  });
  context.on('close', () => server.close());
  return new StoryCanvas(await context.newPage());
}

/** A worker's tests share one page: loading Storybook costs far more than checking a story. */
export const test = base.extend<object, { canvas: StoryCanvas }>({
  canvas: [
    async ({ browser }, use) => {
      const canvas = await serveCanvas(browser);
      await canvas.open();
      await use(canvas);
      await canvas.page.context().close();
    },
    { scope: 'worker' },
  ],
});
