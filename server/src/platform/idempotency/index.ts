import { lt } from 'drizzle-orm';
import { DAY, fromNow } from '../../core/clock';
import type { Feature } from '../plugin/feature';
import { idempotencyKeys } from './tables';

export const idempotency: Feature = {
  dueWork: {
    async forgetIdempotencyKeys(context) {
      await context.db
        .delete(idempotencyKeys)
        .where(lt(idempotencyKeys.createdAt, fromNow(context, -DAY)));
    },
  },
};
