import { transaction } from '../../../core/db/transaction';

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

  correctTokens({ context, user, params, body }) {
    return transaction(context, async (tx) => {
      await correctTokens(tx, user, params.id, body);
      return readLedger(tx, params.id);
    });
  },
};
