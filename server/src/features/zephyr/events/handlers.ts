import { transaction } from '../../../core/db/transaction';

import type { Handlers } from '../../../platform/plugin/handlers';
import { createEvents } from './createEvents';
import { deleteEvents } from './deleteEvents';
import { editEvent } from './editEvent';
import { joinEvent, leaveEvent } from './joining';
import { readAgenda, readEvent, readEvents } from './readEvents';
import { addWalkIn, confirmEvent, findPeople, removeAttendee } from './rollCall';

export const eventHandlers: Handlers = {
  listEvents({ context, user }) {
    return readEvents(context, user);
  },

  getAgenda({ context, user, query }) {
    return readAgenda(context, user, query.page);
  },

  getEvent({ context, user, params }) {
    return readEvent(context, user, params.id);
  },

  createEvent(call) {
    return transaction(call.context, async (tx) => {
      const id = await createEvents(tx, call.user, call.body);
      return readEvent(tx, call.user, id);
    });
  },

  updateEvent({ context, user, params, body }) {
    return transaction(context, async (tx) => {
      await editEvent(tx, user, params.id, body);
      return readEvent(tx, user, params.id);
    });
  },

  async deleteEvent({ context, user, params, query }) {
    await transaction(context, (tx) => deleteEvents(tx, user, params.id, query.following));
    return { success: true };
  },

  joinEvent({ context, user, body }) {
    return transaction(context, (tx) => joinEvent(tx, user, body.eventId));
  },

  async leaveEvent({ context, user, body }) {
    await transaction(context, (tx) => leaveEvent(tx, user, body.eventId));
    return { success: true };
  },

  async confirmEvent({ context, user, params }) {
    await transaction(context, (tx) => confirmEvent(tx, user, params.id));
    return { success: true };
  },

  async findPeople({ context, user, query }) {
    return { people: await findPeople(context, user, query.search) };
  },

  async addWalkIn({ context, user, params, body }) {
    await transaction(context, (tx) => addWalkIn(tx, user, params.id, body.userId));
    return { success: true };
  },

  async removeAttendee({ context, user, params }) {
    await transaction(context, (tx) => removeAttendee(tx, user, params.id, params.userId));
    return { success: true };
  },
};
