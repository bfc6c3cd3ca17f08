import type { Handlers } from '../../http/handlers';
import { checkRange } from '../dayRange';
import { listLateCancellations } from './listLateCancellations';
import { readUsage } from './readUsage';
import { writeReservationsCsv } from './writeReservationsCsv';

export const reportHandlers: Handlers = {
  listLateCancellations({ context, user, query }) {
    return listLateCancellations(context, user, query.page);
  },

  async getUsage({ context, query }) {
    checkRange(query);
    return readUsage(context, query);
  },

  async exportReservations({ context, reply, user, query }) {
    checkRange(query);
    const csv = await writeReservationsCsv(context, user, query);
    const filename = `reservations-${query.from}-to-${query.to}.csv`;
    reply.header('content-disposition', `attachment; filename="${filename}"`);
    return csv;
  },
};
