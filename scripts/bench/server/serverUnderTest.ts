import assert from 'node:assert/strict';
import { PGlite } from '@electric-sql/pglite';
import Fastify from 'fastify';
import pg from 'pg';
import { runServer } from '../../../server/src/app/cli/runServer';
import { parseSettings } from '../../../server/src/core/settings/settings';
import { publishChange } from '../../../server/src/platform/live/publishChange';

// The real server, with a second, bare Fastify app beside it that shares its process and pool.

/** The arguments of a driver's `query`. */
type Query = unknown[];

interface Replay {
  queries: Query[];
  answer: unknown;
}

let recording: Query[] | undefined;
for (const driver of [pg.Client.prototype, PGlite.prototype]) {
  Reflect.set(
    driver,
    'query',
    new Proxy(driver.query, {
      apply(query, client, args) {
        recording?.push(args.filter((arg) => typeof arg !== 'function'));
        return Reflect.apply(query, client, args);
      },
    }),
  );
}

/** The shortest of a few recordings leaves out the worker's queries and those of a cold cache. */
async function record(url: string, cookie = ''): Promise<Replay> {
  const replays: Replay[] = [];
  for (let tries = 0; tries < 5; tries++) {
    const queries: Query[] = [];
    recording = queries;
    replays.push({ queries, answer: await (await fetch(url, { headers: { cookie } })).json() });
    recording = undefined;
  }
  return replays.reduce((least, each) =>
    each.queries.length < least.queries.length ? each : least,
  );
}

await runServer({
  settingsFor: (port) => parseSettings({ ...process.env, PORT: `${port ?? 0}` }),
  async prepare(app, context) {
    const bare = Fastify({ forceCloseConnections: true });
    const ownUrl = `http://127.0.0.1:${context.settings.port}`;
    const replays = new Map<string, Replay>();
    bare.get('/record/*', async ({ url, headers }) => {
      const call = url.replace('/record', '');
      const replay = await record(ownUrl + call, headers.cookie);
      replays.set(call, replay);
      return replay.queries.length;
    });
    // The baseline of a read: its queries straight on the driver, then its answer as JSON.
    bare.get('/v1/*', async ({ url }) => {
      const { queries, answer } = replays.get(url) ?? assert.fail(`${url} was not recorded.`);
      for (const query of queries) await Reflect.get(context.db, '$client').query(...query);
      return answer;
    });
    bare.get<{ Params: { sentAt: string } }>('/pixel/:sentAt', async ({ params }) => {
      await publishChange(context, 'bench.pixels', { data: Number(params.sentAt) });
      return {};
    });
    bare.get('/usage', async () => ({
      memory: process.memoryUsage.rss(),
      cpu: process.cpuUsage(),
    }));
    const bareUrl = await bare.listen({ host: '127.0.0.1', port: 0 });
    app.addHook('onClose', () => bare.close());
    process.send?.({ url: ownUrl, bareUrl });
    process.disconnect();
  },
});
