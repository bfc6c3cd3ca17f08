import type { Logger } from 'pino';
import type { Clock } from './clock';
import type { Connection, Database } from './db/connection';
import { createDiscordClient, type DiscordClient } from './discord/client';
import type { Feature } from './feature';
import { createLiveHub, type LiveHub } from './live/hub';
import type { Random } from './random';
import { loadSecret } from './security/secrets';
import { createSigner, type Signer } from './security/signer';
import { newToken } from './security/tokens';
import type { Settings } from './settings/settings';

/** Everything that the server's code may reach. Nothing else in it is global. */
export interface Context {
  db: Database;
  clock: Clock;
  random: Random;
  settings: Settings;
  log: Logger;
  discord: DiscordClient;
  signer: Signer;
  live: LiveHub;
  features: readonly Feature[];
}

type Ingredients = Pick<Context, 'clock' | 'random' | 'settings' | 'log' | 'features'>;

/** The caller ends its use with `context.live.close()`. */
export async function createContext(
  connection: Connection,
  ingredients: Ingredients,
): Promise<Context> {
  const { db } = connection;
  return {
    ...ingredients,
    db,
    discord: createDiscordClient(ingredients.settings.discord),
    signer: createSigner(await loadSecret({ db }, 'signing-key', newToken)),
    live: await createLiveHub(connection),
  };
}
