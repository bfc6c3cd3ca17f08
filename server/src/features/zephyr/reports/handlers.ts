import { refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { enforce } from '../../../core/http/failure';
import type { Handlers } from '../../../platform/plugin/handlers';
import { listLateCancellations } from './listLateCancellations';
import { readUsage } from './readUsage';
import { writeReservationsCsv } from './writeReservationsCsv';

export const reportHandlers: Handlers = {
  listLateCancellations({ context, user, query }) {
    return listLateCancellations(context, user, query.page);
  },

  async getUsage({ context, query }) {
    enforce(refuseRange(query), 400);
    return readUsage(context, query);
  },

  async exportReservations({ context, reply, user, query }) {
    enforce(refuseRange(query), 400);

    const filename = `reservations-${query.from}-to-${query.to}.csv`;
    reply.header('content-disposition', `attachment; filename="${filename}"`);
    reply.type('text/csv; charset=utf-8');
    return writeReservationsCsv(context, user, query);
  },
};
