import { transaction } from '../../../core/db/transaction';

import type { Handlers } from '../../../platform/plugin/handlers';
import { describeReservation } from '../training/booked';
import { cancelAsBoard, cancelOwn, readPayment } from './cancel';
import { listOwnReservations } from './listOwnReservations';
import { reserve } from './reserve';

export const reservationHandlers: Handlers = {
  listReservations({ context, user, query }) {
    return listOwnReservations(context, user, query);
  },

  createReservation(call) {
    return transaction(call.context, async (tx) => {
      const booked = await reserve(tx, call.user, call.body);
      return { success: true, reservation: describeReservation(tx, booked, call.user) };
    });
  },

  getPayment({ context, user, params }) {
    return transaction(context, (tx) => readPayment(tx, user, params.id));
  },

  async cancelReservation({ context, user, params, body }) {
    const reason = body.cancellation_reason || null;
    const refunded = await transaction(context, (tx) => cancelOwn(tx, user, params.id, reason));
    return { success: true, tokens_refunded: refunded };
  },

  async cancelReservationAsBoard({ context, user, params, body }) {
    const reason = body.cancellation_reason || null;
    const refunded = await transaction(context, (tx) => cancelAsBoard(tx, user, params.id, reason));
    return { success: true, tokens_refunded: refunded };
  },
};
