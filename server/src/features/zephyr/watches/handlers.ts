import { transaction } from '../../../core/db/transaction';
import type { Handlers } from '../../../platform/plugin/handlers';
import { watchDay } from './watchDay';
import { unwatchDay } from './watches';

export const watchHandlers: Handlers = {
  async watchDay({ context, user, params, query }) {
    await transaction(context, (tx) => watchDay(tx, user, params.date, query.equipment_id));
    return { success: true };
  },

  async unwatchDay({ context, user, params, query }) {
    await transaction(context, (tx) => unwatchDay(tx, user, params.date, query.equipment_id));
    return { success: true };
  },
};
