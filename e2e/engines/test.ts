import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '../support/test';
import { launchFirefox } from './launchFirefox';
import { launchWebKit } from './launchWebKit';
import { Visitor } from './Visitor';

const ENGINES = { firefox: launchFirefox, webkit: launchWebKit };

const ROUTINE = [
  // WebKit logs every refusal, and refusals are part of the product.
  /status of 4\d\d/,
  // Both log the downloads that leaving a page cuts short. A needed file that fails ends its journey.
  /A ServiceWorker intercepted the request|hashes in the integrity attribute/,
  /due to access control checks|Load (request )?cancelled/,
];

export interface EngineOptions {
  engineName: keyof typeof ENGINES;
}

/** Each journey has a club and a browser of its own, and leaves a picture of where it ended. */
export const test = base.extend<EngineOptions & { visitor: Visitor }>({
  engineName: ['firefox', { option: true }],

  async visitor({ engineName, club }, use, info) {
    const engine = await ENGINES[engineName]();
    try {
      const visitor = new Visitor(engine, club.url);
      await use(visitor);
      await writeFile(info.outputPath('end.png'), await visitor.screenshot());
    } finally {
      await engine.close();
    }
    expect(
      engine.errors.filter((error) => !ROUTINE.some((pattern) => pattern.test(error))),
    ).toEqual([]);
  },
});
