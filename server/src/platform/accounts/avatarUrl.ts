import type { UserRow } from './user';

type Pictured = Pick<UserRow, 'discordId' | 'discordAvatar' | 'profilePicture'>;

export function discordAvatarUrl({ discordId, discordAvatar }: Pictured): string | null {
  return (
    discordAvatar && `https://cdn.discordapp.com/avatars/${discordId}/${discordAvatar}.png?size=128`
  );
}

/** The picture to show: the partner's avatar, or else the one from Discord. */
export function avatarUrl(user: Pictured): string | null {
  return user.profilePicture ?? discordAvatarUrl(user);
}
