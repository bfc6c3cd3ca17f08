import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import sirv from 'sirv';
import { StoryCanvas } from './StoryCanvas';

const folder = join(import.meta.dirname, '../../shared/ui/storybook-static');

interface IndexEntry {
  id: string;
  type: 'story' | 'docs';
  title: string;
  name: string;
}

export function listStories(): IndexEntry[] {
  const index: { entries: Record<string, IndexEntry> } = JSON.parse(
    readFileSync(join(folder, 'index.json'), 'utf8'),
  );
  return Object.values(index.entries).filter(({ type }) => type === 'story');
}

/** A worker's tests share one page: loading Storybook costs far more than checking a story. */
export const test = base.extend<object, { canvas: StoryCanvas }>({
  canvas: [
    async ({ browser }, use) => {
      const server = createServer(sirv(folder));
      await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
      const address = server.address();
      if (typeof address !== 'object' || !address) throw new Error('Storybook is not being served');

      const context = await browser.newContext({
        baseURL: `http://127.0.0.1:${address.port}`,
        reducedMotion: 'reduce',
      });
      const canvas = new StoryCanvas(await context.newPage());
      await canvas.open();
      await use(canvas);
      await context.close();
      server.close();
    },
    { scope: 'worker' },
  ],
});
