import type { User } from '@guildhall/sdk';
import type { components } from '../api/schema.gen';

export type ApiUser = components['schemas']['CurrentUser'];

/** `adminDiscordIds` stands in for `is_admin` on a server with only the core API. */
export function toUser(user: ApiUser, adminDiscordIds: string[] = []): User {
  return {
    id: user.id,
    discordId: user.discord_id,
    username: user.username,
    name: user.name,
    nickname: user.nickname,
    email: user.email,
    bio: user.bio,
    avatar: user.avatar,
    discordAvatar: user.discord_avatar,
    profilePicture: user.profile_picture,
    joinedAt: user.discord_joined_at,
    pokemonName: user.pokemon_name,
    equipmentTokens: user.equipment_tokens,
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
