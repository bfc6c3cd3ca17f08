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

  async correctTokens(call) {
    const { context, user, params, body } = call;
    // The ledger is read afterwards: kept as the key's answer, its reasons would outlive the holder.
    await idempotently(call, async (tx) => {
      await correctTokens(tx, user, params.id, body);
      return { success: true };
    });
    return transaction(context, (tx) => readLedger(tx, params.id));
  },
};
