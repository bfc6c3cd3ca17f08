import { avatarUrl, discordAvatarUrl, type User } from '../accounts/user';
import { presentFeatures } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';

export async function describeCurrentUser(
  context: Context,
  user: User,
): Promise<Schemas['CurrentUser']> {
  const own: Schemas['CurrentUser'] = {
    id: user.id,
    discord_id: user.discordId,
    username: user.username,
    name: user.name,
    nickname: user.nickname,
    email: user.email,
    bio: user.bio,
    avatar: avatarUrl(user),
    discord_avatar: discordAvatarUrl(user),
    profile_picture: user.profilePicture,
    discord_joined_at: user.discordJoinedAt?.toISOString() ?? null,
    is_board: user.isBoard,
    is_mod: user.isMod,
    is_member: user.isMember,
    is_captain: user.isCaptain,
    is_admin: user.isAdmin,
    in_guild: user.inGuild,
    equipment_tokens: 0,
    pokemon_name: null,
    show_badges: user.showBadges,
    show_stats: user.showStats,
    showName: user.showName,
  };
  const shares = await Promise.all(
    (await presentFeatures(context)).map((feature) => feature.describeUser?.(context, user)),
  );
  return Object.assign(own, ...shares);
}
