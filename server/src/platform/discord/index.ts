import type { Feature } from '../plugin/feature';
import { problem } from '../plugin/operator';
import { ANNOUNCEMENT, isWebhookDead, postAnnouncement, REPLACE_WEBHOOK } from './announce';

export const discord: Feature = {
  senders: { [ANNOUNCEMENT]: postAnnouncement },

  async examine(context) {
    const isDead = await isWebhookDead(context);
    return isDead ? [problem('Discord no longer knows the webhook.', REPLACE_WEBHOOK)] : [];
  },
};
