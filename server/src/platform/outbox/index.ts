import { lt } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import type { Feature } from '../plugin/feature';
import { outboxMessages } from './tables';

const KEPT_MS = 30 * DAY;

export const outbox: Feature = {
  dueWork: {
    async pruneOutbox(context) {
      await context.db
        .delete(outboxMessages)
        .where(lt(outboxMessages.createdAt, fromNow(context, -KEPT_MS)));
    },
  },
};
