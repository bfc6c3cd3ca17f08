import { INBOX_DAYS } from '@guildhall/rules/common/notifications';
import { eq, lt, or } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import { currentSessionId } from '../auth/sessions';
import type { Feature } from '../plugin/feature';
import { listDevices, registerDevice, removeDevice, unbindDevice, unbindSessions } from './devices';
import { countUnread, markRead, readInbox } from './inbox';
import { listPreferences, setPreference } from './preferences';
import { PUSH_KIND } from './push/queuePushes';
import { sendPush } from './push/sendPush';
import { loadVapid } from './push/vapid';
import { notifications as sent } from './tables';

const PAGE_SIZE = 20;

export const notifications: Feature = {
  handlers: {
    async listNotificationPreferences({ context, user }) {
      return { preferences: await listPreferences(context, user.id) };
    },

    async setNotificationPreference({ context, user, params, body }) {
      await setPreference(context, user.id, params.id, body.enabled);
      return { success: true };
    },

    async getPushKey({ context }) {
      return { public_key: (await loadVapid(context)).publicKey };
    },

    async listPushDevices({ context, user }) {
      return { devices: await listDevices(context, user.id) };
    },

    async registerPushDevice(call) {
      const sessionId = await currentSessionId(call);
      const userAgent = call.request.headers['user-agent'];
      return registerDevice(call.context, call.user.id, call.body, { sessionId, userAgent });
    },

    async removePushDevice({ context, user, params }) {
      await removeDevice(context, user.id, params.id);
      return { success: true };
    },

    async listInbox({ context, user, query }) {
      const page = { before: query.before, limit: PAGE_SIZE + 1 };
      const entries = await readInbox(context, user.id, page);
      return { notifications: entries.slice(0, PAGE_SIZE), has_more: entries.length > PAGE_SIZE };
    },

    async countUnread({ context, user }) {
      return { unread: await countUnread(context, user.id) };
    },

    async markInboxRead({ context, user, body }) {
      await markRead(context, user.id, body);
      return { success: true };
    },
  },

  senders: { [PUSH_KIND]: sendPush },

  dueWork: {
    async forgetOldNotifications(context) {
      await context.db.delete(sent).where(lt(sent.createdAt, fromNow(context, -INBOX_DAYS * DAY)));
    },
  },

  async onLogout(tx, userId, { pushEndpoint }) {
    if (pushEndpoint) await unbindDevice(tx, userId, pushEndpoint);
  },

  onSessionsEnded: unbindSessions,

  async exportUser(context, user) {
    const personal = await context.db
      .select({ title: sent.title, message: sent.message, created_at: sent.createdAt })
      .from(sent)
      .where(or(eq(sent.sentBy, user.id), eq(sent.onlyTo, user.id)))
      .orderBy(sent.id);
    return {
      notification_preferences: await listPreferences(context, user.id),
      push_devices: await listDevices(context, user.id),
      inbox: await readInbox(context, user.id),
      notifications_by_or_only_to_you: personal,
    };
  },

  topics: [
    {
      id: 1,
      key: 'general',
      name: 'General',
      description: 'Announcements for the whole club.',
      look: { icon: 'megaphone', tone: 'primary' },
    },
  ],
};
