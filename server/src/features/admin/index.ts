import type { Feature } from '../../platform/plugin/feature';
import { archiveBundle } from '../../platform/releases/archiveBundle';
import { changeClubSettings, describeSettings } from './changeClubSettings';
import { listAuditEntries } from './listAuditEntries';
import { listUsers } from './listUsers';
import { notificationHandlers } from './notificationHandlers';

export const admin: Feature = {
  name: 'admin',
  startsAs: 'always on',
  handlers: {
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
  },
  auditAreas: [
    { key: 'notification', label: 'Notifications', look: { icon: 'megaphone', tone: 'primary' } },
    { key: 'settings', label: 'Club settings', look: { icon: 'settings', tone: 'neutral' } },
  ],
};
