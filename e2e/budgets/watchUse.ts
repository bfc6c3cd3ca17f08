import type { Page } from '@playwright/test';

/** Returns a function that lists the scripts a tab has run, its styles and the calls it has made. */
export async function watchUse(tab: Page): Promise<() => Promise<string[]>> {
  const scripts: string[] = [];
  const devtools = await tab.context().newCDPSession(tab);
  devtools.on('Debugger.scriptParsed', ({ url }) => scripts.push(url));
  await devtools.send('Debugger.enable');

  await tab.addInitScript(() => {
    const calls: string[] = [];
    const send = window.fetch;
    Object.assign(window, { calls });
    window.fetch = (input, init) => {
      calls.push(input instanceof Request ? input.url : String(input));
      return send(input, init);
    };
  });

  return async () => {
    const others: string[] = await tab.evaluate(() => [
      ...Reflect.get(window, 'calls'),
      ...Array.from(document.styleSheets, (sheet) => sheet.href ?? ''),
    ]);
    return [...scripts, ...others].map((url) => url.replace(new URL(tab.url()).origin, ''));
  };
}
