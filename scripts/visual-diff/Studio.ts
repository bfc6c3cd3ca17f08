import type { Browser } from 'playwright';
import { listStories, serveCanvas } from '../../e2e/stories/builtStorybook';
import type { StoryCanvas } from '../../e2e/stories/StoryCanvas';
import { showTheme } from '../../e2e/support/showTheme';

export const VIEWS = [
  { name: 'Buizel at 1280 px', theme: 'light', width: 1280, height: 800 },
  { name: 'Pichu at 390 px', theme: 'dark', width: 390, height: 844 },
];

export type View = (typeof VIEWS)[number];

const NOW = new Date();

/** One built Storybook, and a page that takes pictures of its stories. */
export class Studio {
  private constructor(
    private readonly canvas: StoryCanvas,
    /** Each story's full title, by its id. */
    readonly stories: Map<string, string>,
  ) {}

  static async open(browser: Browser, folder: string): Promise<Studio> {
    const canvas = await serveCanvas(browser, folder);
    // Both commits show the same time, so a countdown is not a difference.
    await canvas.page.clock.setFixedTime(NOW);
    await canvas.open();
    const titles = listStories(folder).map(
      ({ id, title, name }) => [id, `${title}: ${name}`] as const,
    );
    return new Studio(canvas, new Map(titles));
  }

  /** Undefined for a story that this commit does not have. */
  async shoot(
    id: string,
    { theme, width, height }: View,
    waitMs: number,
  ): Promise<Buffer | undefined> {
    if (!this.stories.has(id)) return undefined;
    const { page } = this.canvas;
    await page.setViewportSize({ width, height });
    await this.canvas.show(id);
    await page.waitForTimeout(waitMs);
    await showTheme(page, theme);
    await page.evaluate(() => {
      for (const image of document.images) image.loading = 'eager';
      return Promise.allSettled([
        document.fonts.ready,
        ...[...document.images].map((it) => it.decode()),
      ]);
    });
    return page.screenshot({ fullPage: true, animations: 'disabled' });
  }
}
