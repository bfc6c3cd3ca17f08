import { idempotently } from '../../platform/idempotency/idempotently';
import type { Feature } from '../../platform/plugin/feature';
import { finishSeason } from '../pokebot/seasons/finishSeason';
import { addXp } from './addXp';
import { changeClubSettings } from './changeClubSettings';
import { listAuditEntries } from './listAuditEntries';
import { listUsers } from './listUsers';
import { notificationHandlers } from './notificationHandlers';

export const admin: Feature = {
  handlers: {
    ...notificationHandlers,

    listUsers: ({ context, query }) => listUsers(context, query),

    listAuditEntries: ({ context, query }) => listAuditEntries(context, query),

    addXp(call) {
      return idempotently(call, async (tx) => {
        await addXp(tx, call.user, call.body);
        return { success: true };
      });
    },

    finishSeason(call) {
      return idempotently(call, (tx) => finishSeason(tx, call.user, call.query.season));
    },

    async changeClubSettings({ context, user, body }) {
      await changeClubSettings(context, user, body);
      return { success: true };
    },
  },
};
