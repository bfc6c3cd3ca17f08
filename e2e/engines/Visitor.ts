// biome-ignore-all lint/performance/useDomNodeTextContent: a visitor reads only what is drawn
import { expect } from '@playwright/test';
import type { Engine, Point } from './Engine';

/** Runs in the page: the middle of the control whose name matches, or why it cannot be pressed yet. */
function locate(pattern: string): Point | string {
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const controls = [
    ...root.querySelectorAll<HTMLInputElement>('a, button, [role="button"], input, textarea'),
  ];
  const control = controls.findLast((it) => {
    const label = it.getAttribute('aria-label') ?? (it.labels?.[0] ?? it).innerText;
    return it.checkVisibility() && new RegExp(pattern, 'im').test(label.trim());
  });
  if (!control) return 'is not there';
  if (control.matches(':disabled, [aria-disabled="true"]')) return 'is disabled';

  const { left, top, width, height } = control.getBoundingClientRect();
  const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  if (control.contains(document.elementFromPoint(point.x, point.y))) return point;
  control.scrollIntoView({ block: 'center', behavior: 'instant' });
  return 'is covered';
}

/** Someone at a browser. Every step waits for the page, so a slow machine only takes longer. */
export class Visitor {
  constructor(
    private readonly engine: Engine,
    private readonly origin: string,
  ) {}

  open(path: string): Promise<void> {
    return this.engine.goto(this.origin + path);
  }

  /** Presses a link, button or field by its name, once it is uncovered and has stopped moving. */
  async press(name: string | RegExp): Promise<void> {
    const pattern = typeof name === 'string' ? `^${name}$` : name.source;
    let point: Point = { x: -1, y: -1 };
    await eventually(async () => {
      const found = await this.engine.evaluate(locate, pattern);
      if (typeof found === 'string') throw new Error(`"${name}" ${found}`);
      const before = point;
      point = found;
      expect(point, `"${name}" stands still`).toEqual(before);
    });
    await this.engine.click(point);
  }

  async fill(label: string | RegExp, text: string): Promise<void> {
    await this.press(label);
    await this.engine.type(text);
  }

  /** Waits until the text is on the page. */
  sees(text: string): Promise<void> {
    return eventually(async () => {
      const shown = await this.engine.evaluate(() => document.body.innerText, null);
      expect(shown.replace(/\s+/g, ' ').toLowerCase()).toContain(text.toLowerCase());
    });
  }

  /** Waits until an element matches, for what has a name but no text. */
  finds(selector: string): Promise<void> {
    return eventually(async () => {
      const isThere = await this.engine.evaluate((it) => !!document.querySelector(it), selector);
      expect(isThere, selector).toBe(true);
    });
  }

  /** The screen, once its entrances and flips are over. */
  async screenshot(): Promise<Buffer> {
    await this.engine.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (Number(animation.effect?.getComputedTiming().endTime) < 3000) animation.finish();
      }
    }, null);
    return this.engine.screenshot();
  }
}

/** Also tries again when the page was replaced in the middle of a look at it. */
function eventually(look: () => Promise<void>): Promise<void> {
  return expect(look).toPass({ intervals: [200], timeout: 45_000 });
}
