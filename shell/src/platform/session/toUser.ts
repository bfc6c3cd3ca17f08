import type { User } from '@guildhall/sdk';
import type { components } from '../api/schema.gen';

export type ApiUser = components['schemas']['CurrentUser'];

export function camelCase(name: string): string {
  return name.replace(/_([a-z0-9])/g, (_match, letter: string) => letter.toUpperCase());
}

export function camelCased(fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [camelCase(name), value]),
  );
}

/** The contract promises these fields, also where no app adds them to the user. */
const WITHOUT_APPS = { profilePicture: null, pokemonName: null, equipmentTokens: 0 };

/** `adminDiscordIds` stands in for `is_admin` on a server with only the core API. */
export function toUser(user: ApiUser, adminDiscordIds: string[] = []): User {
  return {
    ...WITHOUT_APPS,
    ...camelCased(user),
    id: user.id,
    discordId: user.discord_id,
    username: user.username,
    name: user.name,
    nickname: user.nickname,
    email: user.email,
    bio: user.bio,
    avatar: user.avatar,
    discordAvatar: user.discord_avatar,
    joinedAt: user.discord_joined_at,
    inGuild: user.in_guild ?? true,
    isMember: user.is_member,
    isCaptain: user.is_captain,
    isMod: user.is_mod,
    isBoard: user.is_board,
    isAdmin: user.is_admin ?? adminDiscordIds.includes(user.discord_id),
    showName: user.showName,
    showBadges: user.show_badges !== false,
    showStats: user.show_stats !== false,
  };
}
