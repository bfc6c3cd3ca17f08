import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type { RunOptions } from 'axe-core';

declare global {
  interface Window {
    axe: typeof import('axe-core');
  }
}

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/**
 * Runs axe, and gives a line for each fault. `@axe-core/playwright` would send axe to the page for
 * every scan and bring back every element that passed, which costs more than the scan.
 */
export async function axeViolations(
  page: Page,
  options: RunOptions,
  scope: { include: string[] } | { exclude: string[] } = { exclude: [] },
): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${SOURCE};0`);
  return page.evaluate(
    async (scan) => {
      const { violations } = await window.axe.run(scan.scope, scan.options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.html}\n${node.failureSummary}`),
      );
    },
    { scope, options: { ...options, resultTypes: ['violations' as const], selectors: false } },
  );
}
