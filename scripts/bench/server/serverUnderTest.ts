import { eq } from 'drizzle-orm';
import Fastify from 'fastify';
import pg from 'pg';
import { runServer } from '../../../server/src/app/cli/runServer';
import { parseSettings } from '../../../server/src/core/settings/settings';
import { users } from '../../../server/src/platform/accounts/tables';
import { publishChange } from '../../../server/src/platform/live/publishChange';

// The real server, with a second, bare Fastify app beside it that shares its process and pool.

let queries = 0;
pg.Client.prototype.query = new Proxy(pg.Client.prototype.query, {
  apply(query, client, args) {
    queries++;
    return Reflect.apply(query, client, args);
  },
});

await runServer({
  settingsFor: (port) => parseSettings({ ...process.env, PORT: `${port ?? 0}` }),
  async prepare(app, context) {
    const bare = Fastify({ forceCloseConnections: true });
    bare.get('/read', () =>
      context.db
        .select({ id: users.id, username: users.username })
        .from(users)
        .where(eq(users.id, 7)),
    );
    bare.get<{ Params: { sentAt: string } }>('/pixel/:sentAt', async ({ params }) => {
      await publishChange(context, 'bench.pixels', { data: Number(params.sentAt) });
      return {};
    });
    bare.get('/usage', async () => ({
      queries,
      memory: process.memoryUsage.rss(),
      cpu: process.cpuUsage(),
    }));
    const bareUrl = await bare.listen({ host: '127.0.0.1', port: 0 });
    app.addHook('onClose', () => bare.close());
    process.send?.({ url: `http://127.0.0.1:${context.settings.port}`, bareUrl });
    process.disconnect();
  },
});
