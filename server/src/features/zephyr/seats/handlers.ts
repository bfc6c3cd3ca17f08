import { transaction } from '../../../core/db/transaction';
import type { Handlers } from '../../../platform/plugin/handlers';
import { drawRoom } from './drawRoom';
import { listComingPlans, listRooms, readPlan } from './plan';
import { assignSeat, freeSeat, takeSeat } from './seating';

export const seatHandlers: Handlers = {
  getSeats: ({ context, user, params }) => readPlan(context, user, params.id),
  listSeatPlans: ({ context, user }) => listComingPlans(context, user),
  listRooms: ({ context, user }) => listRooms(context, user),

  drawSeats({ context, user, params, body }) {
    return transaction(context, async (tx) => {
      await drawRoom(tx, user, params.id, body);
      return readPlan(tx, user, params.id);
    });
  },

  async takeSeat({ context, user, params }) {
    await transaction(context, (tx) => takeSeat(tx, user, params));
    return { success: true };
  },

  async freeSeat({ context, user, params }) {
    await transaction(context, (tx) => freeSeat(tx, user, params));
    return { success: true };
  },

  async assignSeat({ context, user, params, body }) {
    await transaction(context, (tx) => assignSeat(tx, user, params, body.user_id));
    return { success: true };
  },
};
