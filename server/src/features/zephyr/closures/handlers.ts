import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import type { Handlers } from '../../../platform/plugin/handlers';
import { describeAffected } from '../training/booked';
import { closuresFrom } from '../training/closedDays';
import { closeDays, reopenDays, reservationsInTheWay } from './closures';

export const closureHandlers: Handlers = {
  async listClosures({ context }) {
    return { closures: await closuresFrom(context, today(context)) };
  },

  async previewClosure({ context, user, query }) {
    return describeAffected(await reservationsInTheWay(context, query), user);
  },

  createClosure({ context, user, body }) {
    return transaction(context, (tx) => closeDays(tx, user, body));
  },

  async deleteClosure({ context, user, params }) {
    await transaction(context, (tx) => reopenDays(tx, user, params.id));
    return { success: true };
  },
};
