import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { systemContext } from '../../../server/src/app/cli/operator';
import { prepareDatabase } from '../../../server/src/app/cli/prepareDatabase';
import { SAMPLE_ACCOUNTS } from '../../../server/src/app/demo/standIn/accounts';
import { DAY, fromNow } from '../../../server/src/core/clock';
import { connect } from '../../../server/src/core/db/connect';
import { createLog } from '../../../server/src/core/log';
import { parseSettings } from '../../../server/src/core/settings/settings';
import { wrongGuesses } from '../../../server/src/features/pokebot/testing';
import { ACCESS_COOKIE, BROWSER_COOKIE } from '../../../server/src/platform/auth/cookies';
import { clubEnvironment } from '../../../server/src/testing/clubEnvironment';
import { launchStandIn } from '../../../server/src/testing/launchStandIn';
import { createPostgresDatabase } from '../../../server/src/testing/testDatabase';
import { serverBundleOptions } from '../../serverBundleOptions.js';
import { fillClub } from './fillClub';

export type DatabaseKind = 'PostgreSQL' | 'embedded';

export interface BenchClub {
  name: string;
  url: string;
  /** The bare Fastify app beside it. */
  bareUrl: string;
  /** The request headers of a signed-in user. Ids start at 1, and the demo's come first. */
  headersOf(userId: number): Record<string, string>;
  boardId: number;
  /** Words that the open Wordle round accepts, and that do not solve it. */
  wrongWords: string[];
  usage(): Promise<{ memory: number; cpu: NodeJS.CpuUsage }>;
  close(): Promise<void>;
}

/** Bundled as the product is, so that no TypeScript loader counts towards its memory. */
async function bundleServer(): Promise<string> {
  await build({
    ...serverBundleOptions,
    entryPoints: ['scripts/bench/server/serverUnderTest.ts'],
    outdir: '.cache/bench/server',
  });
  return '.cache/bench/server/serverUnderTest.js';
}

export async function launchBenchClub(kind: DatabaseKind, scale: number): Promise<BenchClub> {
  const discord = await launchStandIn();
  // The daily role sync must not strip the made-up members of their roles.
  discord.hasMembersIntent = false;
  const dataDir = await mkdtemp(join(tmpdir(), 'guildhall-bench-'));
  const env = {
    ...clubEnvironment(discord.url),
    GUILDHALL_DATA_DIR: dataDir,
    DATABASE_URL: kind === 'PostgreSQL' ? await createPostgresDatabase() : undefined,
    REQUESTS_PER_MINUTE: '1000000000',
    BACKUPS_KEPT: '0',
    LOG_LEVEL: 'error',
  };

  const settings = parseSettings(env);
  const log = createLog('error');
  const connection = await connect(settings, log);
  await prepareDatabase(connection, settings);
  const context = await systemContext(connection, settings, log);
  await connection.exclusively((db) => fillClub({ ...context, db }, scale));
  const wrongWords = await wrongGuesses(context, 'wordle', 3);
  await context.live.close();
  await connection.close();

  const server = fork(await bundleServer(), { env, execArgv: [] });
  const [{ url, bareUrl }] = await once(server, 'message');
  const seal = (purpose: string, value: string): Promise<string> =>
    context.signer.seal(purpose, value, fromNow(context, DAY));
  const csrfToken = await seal('csrf bench', '');
  const accessTokens = await Promise.all(
    Array.from({ length: 1000 * scale + 100 }, (_, id) => seal('access', `${id} ${id}`)),
  );

  return {
    name: `${kind}, ${(1000 * scale).toLocaleString('en')} members`,
    url,
    bareUrl,
    wrongWords,
    boardId: Object.keys(SAMPLE_ACCOUNTS).indexOf('board') + 1,
    headersOf: (id) => ({
      cookie: `${BROWSER_COOKIE.name}=bench; ${ACCESS_COOKIE.name}=${accessTokens[id]}`,
      'x-csrf-token': csrfToken,
      'content-type': 'application/json',
      'accept-encoding': 'gzip',
    }),
    usage: async () => (await fetch(`${bareUrl}/usage`)).json(),
    async close() {
      server.kill('SIGINT');
      await Promise.all([once(server, 'exit'), discord.close()]);
      await rm(dataDir, { recursive: true });
    },
  };
}
