import { APPLICATION, ROLES, SAMPLE_ACCOUNTS } from '../app/demo/standIn/accounts';
import { standInSettings } from '../app/demo/standIn/standIn';
import type { Environment } from '../core/settings/readEnvironment';

/** The settings of a real club whose Discord is the stand-in at `discordUrl`. */
export function clubEnvironment(discordUrl: string): Environment {
  const { apiUrl, authorizeUrl } = standInSettings(discordUrl);
  return {
    CLUB_TIME_ZONE: 'Europe/Amsterdam',
    ADMIN_DISCORD_IDS: SAMPLE_ACCOUNTS.admin.id,
    DISCORD_CLIENT_ID: APPLICATION.clientId,
    DISCORD_CLIENT_SECRET: APPLICATION.clientSecret,
    DISCORD_GUILD_ID: APPLICATION.guildId,
    DISCORD_BOT_TOKEN: APPLICATION.botToken,
    DISCORD_ROLE_BOARD: ROLES.board.id,
    DISCORD_ROLE_MOD: ROLES.mod.id,
    DISCORD_ROLE_CAPTAIN: ROLES.captain.id,
    DISCORD_ROLE_MEMBER: ROLES.member.id,
    DISCORD_API_URL: apiUrl,
    DISCORD_AUTHORIZE_URL: authorizeUrl,
  };
}
