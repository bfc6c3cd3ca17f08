import { Failure } from '../../../core/http/failure';
import { beginLogin } from '../../auth/beginLogin';
import type { Handlers } from '../../plugin/handlers';
import { listCommitteeRoles } from './committeeRoles';
import { lastRoleSync, syncEveryone } from './syncEveryone';
import { syncUser } from './syncUser';

export const roleHandlers: Handlers = {
  async getCommitteeRoles({ context, user }) {
    return { committee_roles: await listCommitteeRoles(context, user) };
  },

  async connectDiscord(call) {
    const intent = { onlyDiscordId: call.user.discordId, redirect: '/user/settings/discord' };
    return { connect_url: await beginLogin(call, intent) };
  },

  async syncDiscordRoles({ context, user }) {
    await syncUser(context, user);
    return { success: true };
  },

  async syncAllDiscordRoles({ context, user }) {
    const { error } = await syncEveryone(context, user);
    if (error) throw new Failure(502, 'discord_failed', error);
    return { success: true };
  },

  async getLastRoleSync({ context }) {
    const last = await lastRoleSync(context);
    return {
      sync: last && {
        finished_at: last.finishedAt.toISOString(),
        trigger: last.trigger,
        succeeded: last.error === null,
        members_seen: last.membersSeen,
        users_changed: last.usersChanged,
        error: last.error,
      },
    };
  },
};
