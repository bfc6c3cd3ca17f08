import { badRequest } from '../../core/http/failure';
import { clearSessionCookies } from '../auth/sessions';
import { publishChange } from '../live/publishChange';
import type { Feature } from '../plugin/feature';
import { describeCurrentUser } from './describeCurrentUser';
import { describeOtherUser } from './describeOtherUser';
import { deleteAccount, exportUserData } from './personalData';
import { describeProfile, saveAppearance, saveProfile } from './profile';
import { roleHandlers } from './roles/roleHandlers';
import { syncEveryoneIfDue } from './roles/syncEveryone';
import { syncAtRenewal } from './roles/syncUser';

export const users: Feature = {
  handlers: {
    ...roleHandlers,

    async getCurrentUser({ context, user }) {
      return { user: await describeCurrentUser(context, user) };
    },

    async getUserById({ context, user, params }) {
      return { user: await describeOtherUser(context, params.id, user) };
    },

    async getProfile({ user }) {
      return describeProfile(user);
    },

    async saveProfile({ context, user, body }) {
      return { success: true, profile: await saveProfile(context, user, body) };
    },

    async getAppearance({ user }) {
      return { theme: user.theme, accentColor: user.accentColor };
    },

    async saveAppearance({ context, user, body }) {
      await saveAppearance(context, user, body);
      return { success: true };
    },

    exportUserData: ({ context, user }) => exportUserData(context, user),

    async deleteAccount(call) {
      if (call.body.username !== call.user.username) {
        throw badRequest('not_confirmed', 'Type your username to confirm.');
      }
      await deleteAccount(call.context, call.user);
      clearSessionCookies(call);
      return { success: true };
    },
  },

  onSessionRenewed: syncAtRenewal,
  onRolesChanged: (tx, _before, { id }) => publishChange(tx, 'user.account', { to: [id] }),
  dueWork: { syncEveryoneIfDue },
  auditAreas: [
    { key: 'roles', label: 'Discord roles', look: { icon: 'shield-check', tone: 'info' } },
  ],
};
