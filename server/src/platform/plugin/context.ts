import type { Logger } from 'pino';
import type { Clock } from '../../core/clock';
import type { Connection, Database } from '../../core/db/connection';
import { createDiscordClient, type DiscordClient } from '../../core/discord/client';
import { createLiveHub, type LiveHub } from '../../core/live/hub';
import type { Random } from '../../core/random';
import type { Settings } from '../../core/settings/settings';
import { createSigner, loadSecret, type Signer } from '../../core/signing/signer';
import { newToken } from '../../core/signing/tokens';
import type { ClubSettings, Feature } from './feature';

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
  /** Set by `withClubSettings`, for `readClubSettings` alone. */
  clubSettingsAsRead?: ClubSettings;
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
    discord: createDiscordClient(ingredients.settings),
    signer: createSigner(await loadSecret({ db }, 'signing-key', newToken), ingredients.clock),
    live: await createLiveHub(connection),
  };
}
