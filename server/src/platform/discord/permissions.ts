import type { APIOverwrite, APIRole } from 'discord-api-types/v10';
import type { Settings } from '../../core/settings/settings';

/** Under the names that Discord's settings give them. */
export const PERMISSIONS = {
  'View Channel': 1n << 10n,
  'Send Messages': 1n << 11n,
  'Embed Links': 1n << 14n,
  // To find a post whose answer was lost, rather than make it twice.
  'Read Message History': 1n << 16n,
  'Create Events': 1n << 44n,
};

const ADMINISTRATOR = 1n << 3n;

function together(permissions: (bigint | string)[]): bigint {
  return permissions.reduce<bigint>((all, one) => all | BigInt(one), 0n);
}

export const NEEDED_PERMISSIONS = together(Object.values(PERMISSIONS));

/** Adds the bot to the club's server or, if it is there, renews its permissions. */
export function inviteUrl({ discord }: Settings): string {
  const query = new URLSearchParams({
    client_id: discord.clientId,
    scope: 'bot applications.commands',
    permissions: String(NEEDED_PERMISSIONS),
    guild_id: discord.guildId,
    disable_guild_select: 'true',
  });
  return `${discord.authorizeUrl}?${query}`;
}

interface Standing {
  /** Also the id of the role that everyone has. */
  guildId: string;
  botId: string;
  heldRoleIds: string[];
  roles: Pick<APIRole, 'id' | 'permissions'>[];
  overwrites: Pick<APIOverwrite, 'id' | 'allow' | 'deny'>[];
}

/** As Discord reckons them: the roles, then the channel's word on everyone, on roles, on the bot. */
export function missingPermissions(standing: Standing): string[] {
  const { guildId, botId, heldRoleIds, roles, overwrites } = standing;
  const held = roles.filter(({ id }) => id === guildId || heldRoleIds.includes(id));
  const inServer = together(held.map(({ permissions }) => permissions));
  if (inServer & ADMINISTRATOR) return [];

  let inChannel = inServer;
  for (const ids of [[guildId], heldRoleIds, [botId]]) {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    inChannel &= ~together(layer.map(({ deny }) => deny));
    inChannel |= together(layer.map(({ allow }) => allow));
  }
  return Object.entries(PERMISSIONS)
    .filter(([name, bit]) => !((name === 'Create Events' ? inServer : inChannel) & bit))
    .map(([name]) => name);
}
