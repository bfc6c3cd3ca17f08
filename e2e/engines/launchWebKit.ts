import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { listen } from '../../server/src/core/http/listen';
import { asCall, type Engine, SCREEN } from './Engine';

const ENTER = '\ue007';

async function freePort(): Promise<number> {
  const listener = await listen('127.0.0.1', 0);
  await listener.close(0);
  return listener.port;
}

/** One WebDriver command. */
async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error} ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser, over plain WebDriver. It has no headless mode, so it needs a display. */
export async function launchWebKit(): Promise<Engine> {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: ['ignore', 'pipe', 'ignore'],
    // Without a graphics card, compositing is done slowly in software.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  await once(driver, 'spawn');
  process.once('exit', () => driver.kill());

  // Plain WebDriver has no access to the console, so the browser prints it.
  const errors: string[] = [];
  createInterface(driver.stdout).on('line', (line) => {
    if (/CONSOLE .*ERROR/.test(line)) errors.push(line);
  });

  const origin = `http://127.0.0.1:${port}`;
  await expect(() => send('GET', `${origin}/status`)).toPass({ timeout: 30_000 });
  const args = ['--automation', '--enable-write-console-messages-to-stdout=true'];
  const { sessionId } = await send<{ sessionId: string }>('POST', `${origin}/session`, {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args } } },
  });
  const session = `${origin}/session/${sessionId}`;
  await send('POST', `${session}/window/rect`, SCREEN);

  function perform(type: 'pointer' | 'key', actions: object[]): Promise<void> {
    return send('POST', `${session}/actions`, { actions: [{ id: type, type, actions }] });
  }

  return {
    errors,
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (run, argument) =>
      send('POST', `${session}/execute/sync`, {
        script: `return ${asCall(run, argument)}`,
        args: [],
      }),
    click: (point) =>
      perform('pointer', [
        { type: 'pointerMove', ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: async () =>
      Buffer.from(await send<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => send<void>('DELETE', session).finally(() => driver.kill()),
  };
}
