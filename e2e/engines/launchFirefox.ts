import puppeteer from 'puppeteer-core';
import { asCall, type Engine, SCREEN } from './Engine';

/** Firefox, over WebDriver BiDi. */
export async function launchFirefox(): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    defaultViewport: SCREEN,
    timeout: 90_000,
  });
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });

  return {
    errors,
    async goto(url) {
      await page.goto(url, { timeout: 60_000 });
    },
    evaluate: (run, argument) => page.evaluate<[], () => never>(asCall(run, argument)),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
