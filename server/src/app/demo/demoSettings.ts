import { join } from 'node:path';
import { ownAddress } from '../../core/http/origins';
import type { Environment } from '../../core/settings/readEnvironment';
import type { Settings } from '../../core/settings/settings';
import { parseSettings } from '../../core/settings/settings';
import { SAMPLE_ACCOUNTS } from './standIn/accounts';
import { BOT_SETTINGS, standInSettings } from './standIn/standIn';

export const STAND_IN_PATH = '/demo/discord';

/** Whatever points at a real club is left out, so that sample data never reaches one. */
const OF_A_REAL_CLUB = /^(DISCORD_.*|ADMIN_DISCORD_IDS|DATABASE_URL|PUBLIC_URL)$/;

export function demoSettings(environment: Environment): Settings {
  const kept = Object.entries(environment).filter(([name]) => !OF_A_REAL_CLUB.test(name));
  const base = parseSettings({ LOG_LEVEL: 'warn', ...Object.fromEntries(kept) });
  return {
    ...base,
    isDemo: true,
    dataDir: join(base.dataDir, 'demo'),
    adminDiscordIds: [SAMPLE_ACCOUNTS.admin.id],
    discord: {
      ...standInSettings(ownAddress(base) + STAND_IN_PATH),
      ...BOT_SETTINGS,
      authorizeUrl: `${STAND_IN_PATH}/oauth2/authorize`,
    },
  };
}
