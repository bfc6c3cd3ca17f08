import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app/buildApp';
import { seedDemo } from '../app/demo/seedDemo';
import { type Account, SAMPLE_ACCOUNTS, type SampleRole } from '../app/demo/standIn/accounts';
import { BOT_SETTINGS, standInSettings } from '../app/demo/standIn/standIn';
import { features } from '../app/features';
import { onlyRow } from '../core/db/queries';
import { listen } from '../core/http/listen';
import { createLog } from '../core/log';
import type { Random } from '../core/random';
import type { Settings } from '../core/settings/settings';
import { parseSettings } from '../core/settings/settings';
import { users } from '../platform/accounts/tables';
import { toUser, type User } from '../platform/accounts/user';
import { saveClubSettings } from '../platform/club/settings';
import { INTERACTIONS_PATH } from '../platform/discord/interactions/endpoint';
import { drainOutbox } from '../platform/outbox/drainOutbox';
import { readClubSettings } from '../platform/plugin/apps';
import { type Context, createContext } from '../platform/plugin/context';
import { runDueWork } from '../platform/work/worker';
import { checkResponses } from './checkResponses';
import { launchStandIn, type RunningStandIn } from './launchStandIn';
import { seededRandom } from './seededRandom';
import { TestClient } from './TestClient';
import { createTestClock, type TestClock } from './testClock';
import { borrowDatabase, returnDatabase, type TestDatabase } from './testDatabase';

/** A Monday morning in Amsterdam, six days before the clocks go back. */
const DEFAULT_NOW = '2026-10-19T08:00:00Z';

export interface ClubOptions {
  now?: string | Date;
  random?: Random;
  settings?: Partial<Settings>;
  /** Fills the club with the demo's members and history. */
  demo?: boolean;
  /** Announces through the stand-in, into `club.discord.webhookPosts`. */
  webhook?: boolean;
  /** Turns the Discord bot on, into `club.discord.guild`. */
  bot?: boolean;
  /** Names of apps to leave out of the list of features. */
  without?: string[];
  /** Apps that the admin has turned on or off. */
  apps?: Record<string, boolean>;
  /** Adds hooks or routes to each instance. */
  extend?(app: FastifyInstance, context: Context): void;
}

/** An outsider is not in the club's Discord server; a newcomer is, with no role. */
export type TestRole = SampleRole | 'outsider';

export type SignedIn = TestClient & { user: User; account: Account };

interface Instance {
  url: string;
  context: Context;
  /** One pass of the background worker: due jobs, then the outbox. No timer runs in tests. */
  runWorker(): Promise<void>;
}

export interface TestClub extends Instance {
  clock: TestClock;
  discord: RunningStandIn;
  database: TestDatabase;
  /** Breaches of the API description, and logged errors. Any left at `close` fail the test. */
  faults: string[];
  visitor(): TestClient;
  /** A role makes a new account each time, except `admin`, of which there is one. */
  signIn(who: TestRole | Account): Promise<SignedIn>;
  /** Another server on the same database. */
  addInstance(settings?: Partial<Settings>): Promise<Instance>;
  close(): Promise<void>;
}

/** A whole club on a loopback port: the real app and database, with a stand-in Discord. */
export async function launchClub(options: ClubOptions = {}): Promise<TestClub> {
  const clock = createTestClock(options.now ?? DEFAULT_NOW);
  const random = options.random ?? seededRandom(1);
  const discord = await launchStandIn(clock);
  const database = await borrowDatabase();
  const dataDir = await mkdtemp(join(tmpdir(), 'guildhall-'));
  const faults: string[] = [];
  const log = createLog('error', { write: (line) => faults.push(line) });
  const listed = features.filter(({ name = '' }) => !options.without?.includes(name));
  const closers: (() => Promise<void>)[] = [];

  async function addInstance(overrides?: Partial<Settings>): Promise<Instance> {
    const listener = await listen('127.0.0.1', 0);
    const url = `http://localhost:${listener.port}`;
    const webhookUrl = options.webhook ? `${discord.url}/api/v10/webhooks/1/token` : undefined;
    const settings: Settings = {
      ...parseSettings({ GUILDHALL_DATA_DIR: dataDir, CLUB_TIME_ZONE: 'Europe/Amsterdam' }),
      publicUrl: url,
      databaseUrl: database.url,
      backupsKept: 0,
      requestsPerMinute: 100_000,
      adminDiscordIds: [SAMPLE_ACCOUNTS.admin.id],
      discord: { ...standInSettings(discord.url), webhookUrl, ...(options.bot && BOT_SETTINGS) },
      ...options.settings,
      ...overrides,
    };
    const ingredients = { settings, clock, random, log, features: listed };
    const context = await createContext(database.connection, ingredients);
    closers.push(() => context.live.close().then(() => listener.close(2000)));

    const app = buildApp(context);
    checkResponses(app, (breach) => faults.push(breach));
    options.extend?.(app, context);
    await listener.serve(app);
    return { url, context, runWorker: () => runDueWork(context).then(() => drainOutbox(context)) };
  }

  function newAccount(role: TestRole): Account {
    if (role === 'admin') return SAMPLE_ACCOUNTS.admin;
    const number = discord.accounts.size;
    return {
      id: String(940_000_000_000_000_000n + BigInt(number)),
      username: `${role}-${number}`,
      roleIds: role === 'outsider' ? null : [...SAMPLE_ACCOUNTS[role].roleIds],
    };
  }

  const first = await addInstance();
  discord.guild.endpointUrl = first.url + INTERACTIONS_PATH;
  if (options.demo) await seedDemo(first.context);
  if (options.apps) {
    const { apps } = await readClubSettings(first.context);
    await saveClubSettings(first.context, { apps: { ...apps, ...options.apps } });
  }

  return {
    ...first,
    clock,
    discord,
    database,
    faults,
    addInstance,
    visitor: () => new TestClient(first.url),
    async signIn(who) {
      const account = { ...(typeof who === 'string' ? newAccount(who) : who) };
      discord.accounts.set(account.id, account);
      const client = new TestClient(first.url);
      await client.logIn(account.id);
      const rows = await first.context.db
        .select()
        .from(users)
        .where(eq(users.discordId, account.id));
      return Object.assign(client, { account, user: toUser(first.context, onlyRow(rows)) });
    },
    async close() {
      await Promise.all([...closers.map((close) => close()), discord.close()]);
      await returnDatabase(database);
      await rm(dataDir, { recursive: true, force: true });
      if (faults.length > 0) throw new Error(`The server misbehaved:\n${faults.join('\n')}`);
    },
  };
}
