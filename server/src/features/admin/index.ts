import { brandOf, requireColor } from '../../platform/club/brand';
import { changeLogo, removeLogo } from '../../platform/club/logo';
import { readClubSettings } from '../../platform/plugin/apps';
import type { Feature } from '../../platform/plugin/feature';
import { archiveBundle } from '../../platform/releases/archiveBundle';
import { adminHandlers, keepLastAdmin } from './admins';
import { changeClubSettings, describeSettings } from './changeClubSettings';
import { discordHandlers } from './discord';
import { listAuditEntries } from './listAuditEntries';
import { listUsers } from './listUsers';
import { notificationHandlers } from './notificationHandlers';
import { describeSetup } from './setup';

export const admin: Feature = {
  name: 'admin',
  startsAs: 'always on',
  handlers: {
    ...adminHandlers,
    ...discordHandlers,
    ...notificationHandlers,

    listUsers: ({ context, query }) => listUsers(context, query),

    listAuditEntries: ({ context, query }) => listAuditEntries(context, query),

    async getClubSettings({ context }) {
      await archiveBundle(context);
      return describeSettings(context);
    },

    async changeClubSettings({ context, user, body }) {
      await changeClubSettings(context, user, body);
      return { success: true };
    },

    async changeLogo({ context, user, body }) {
      await changeLogo(context, user, body.logo);
      return { success: true };
    },

    async removeLogo({ context, user }) {
      await removeLogo(context, user);
      return { success: true };
    },

    async previewShades({ query }) {
      requireColor(query.color, 'color');
      return { tokens: brandOf(query.color).tokens };
    },

    getSetup: ({ context }) => describeSetup(context),
  },
  clubSettings: { names: ['setup_skipped', 'setup_hidden'] },
  async describeUser(context, user) {
    return user.isAdmin ? { is_setting_up: !(await readClubSettings(context)).setup_hidden } : {};
  },
  eraseUser: keepLastAdmin,
  auditAreas: [
    { key: 'admin', label: 'Admins', look: { icon: 'shield-check', tone: 'danger' } },
    { key: 'notification', label: 'Notifications', look: { icon: 'megaphone', tone: 'primary' } },
    { key: 'settings', label: 'Club settings', look: { icon: 'settings', tone: 'neutral' } },
  ],
};
