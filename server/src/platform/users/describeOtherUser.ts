import { visibleName } from '@guildhall/rules/common/names';
import { readUser, type User } from '../accounts/user';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { describeCurrentUser } from './describeCurrentUser';

/** What `viewer` may know of a user: Show Name and Show Badges apply here, and email never shows. */
export async function describeOtherUser(
  context: Context,
  id: number,
  viewer: User,
): Promise<Schemas['UserDetail']> {
  const user = await readUser(context, id);

  const all = await describeCurrentUser(context, user);
  const isSelf = id === viewer.id;
  const showsBadges = isSelf || user.showBadges;
  return {
    id,
    username: all.username,
    name: isSelf ? all.name : visibleName(user, viewer),
    nickname: all.nickname,
    bio: all.bio,
    avatar: all.avatar,
    profile_picture: all.profile_picture,
    discord_joined_at: all.discord_joined_at,
    is_board: showsBadges && all.is_board,
    is_mod: showsBadges && all.is_mod,
    is_captain: showsBadges && all.is_captain,
    is_member: showsBadges && all.is_member,
    // Only captains and the board hold tokens, so a balance would give the badge away.
    equipment_tokens: showsBadges ? all.equipment_tokens : 0,
  };
}
