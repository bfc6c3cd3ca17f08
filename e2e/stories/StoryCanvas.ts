import type { Page } from '@playwright/test';
import { axeViolations } from '../support/axeViolations';
import { showTheme } from '../support/showTheme';

interface Ending {
  storyId: string;
  status: string;
}

interface Channel {
  on(event: 'storyFinished', listener: (ending: Ending) => void): void;
  once(event: 'storyMissing', listener: () => void): void;
  last(event: 'storyFinished'): [Ending] | undefined;
  emit(event: string, detail: unknown): void;
}

declare global {
  interface Window {
    __STORYBOOK_ADDONS_CHANNEL__: Channel;
  }
}

/** A story is a fragment, so it cannot meet the rules about whole pages. Journeys check those. */
const PAGE_RULES = ['region', 'landmark-one-main', 'page-has-heading-one', 'bypass'];

/** Storybook's preview frame, loaded once. Stories are swapped in through its channel. */
export class StoryCanvas {
  private errors: string[] = [];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
  }

  async open(): Promise<void> {
    // The accessibility add-on would otherwise run axe a third time on each story.
    await this.page.goto('/iframe.html?id=brand-logo--mark&globals=a11y.manual:!true');
    await this.page.waitForFunction(() =>
      window.__STORYBOOK_ADDONS_CHANNEL__?.last('storyFinished'),
    );
  }

  /** Renders a story and plays it to its end. Returns what went wrong on the way. */
  async show(storyId: string): Promise<string[]> {
    this.errors = [];
    const status = await this.page.evaluate(
      (id) =>
        new Promise((resolve) => {
          const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
          channel.on('storyFinished', (detail) => detail.storyId === id && resolve(detail.status));
          channel.once('storyMissing', () => resolve('missing'));
          // Asked for the story it already shows, Storybook would do nothing.
          const isShown = channel.last('storyFinished')?.[0].storyId === id;
          channel.emit(isShown ? 'forceRemount' : 'setCurrentStory', {
            storyId: id,
            viewMode: 'story',
          });
        }),
      storyId,
    );
    return status === 'success' ? this.errors : [`The story ended as: ${status}`, ...this.errors];
  }

  /** Returns axe's findings, and sideways scrolling, in one theme at one width. */
  async inspect(theme: string, width: number): Promise<string[]> {
    await this.page.setViewportSize({ width, height: 800 });
    await showTheme(this.page, theme);
    const rules = Object.fromEntries(PAGE_RULES.map((rule) => [rule, { enabled: false }]));
    const findings = await axeViolations(this.page, { rules }, { exclude: ['.sb-wrapper'] });
    const isTooWide = await this.page.evaluate(
      () => document.documentElement.scrollWidth > window.innerWidth,
    );
    return isTooWide ? [...findings, 'Scrolls sideways'] : findings;
  }
}
