import { transaction } from '../../../core/db/transaction';
import { idempotently } from '../../../platform/idempotency/idempotently';
import type { Handlers } from '../../../platform/plugin/handlers';
import { correctTokens, listHolders, readLedger } from './ledger';

export const tokenHandlers: Handlers = {
  getOwnLedger({ context, user, query }) {
    return transaction(context, (tx) => readLedger(tx, user.id, query.page));
  },

  async listTokenHolders({ context, user }) {
    return { holders: await listHolders(context, user) };
  },

  getHolderLedger({ context, params, query }) {
    return transaction(context, (tx) => readLedger(tx, params.id, query.page));
  },

  correctTokens(call) {
    return idempotently(call, async (tx) => {
      await correctTokens(tx, call.user, call.params.id, call.body);
      return readLedger(tx, call.params.id);
    });
  },
};
