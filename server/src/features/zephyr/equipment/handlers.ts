import { transaction } from '../../../core/db/transaction';
import type { Handlers } from '../../../platform/plugin/handlers';
import { describeAffected } from '../training/booked';
import { addEquipment, changeEquipment, displacedReservations, listInventory } from './inventory';

export const equipmentHandlers: Handlers = {
  async listEquipment({ context }) {
    return { equipment: await listInventory(context) };
  },

  async createEquipment({ context, user, body }) {
    const { id, name, amount } = await transaction(context, (tx) => addEquipment(tx, user, body));
    return { id, name, amount };
  },

  async updateEquipment({ context, user, params, body }) {
    const { id, name, amount } = await transaction(context, (tx) =>
      changeEquipment(tx, user, params.id, body),
    );
    return { id, name, amount };
  },

  async previewStockChange({ context, user, params, query }) {
    return describeAffected(await displacedReservations(context, params.id, query.amount), user);
  },
};
