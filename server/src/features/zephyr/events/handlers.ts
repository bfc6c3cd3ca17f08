import { transaction } from '../../../core/db/transaction';
import type { Handlers } from '../../../platform/plugin/handlers';
import { findPeople } from '../people';
import { offerSheet } from '../spreadsheet';
import { uploadCover } from './covers';
import { createEvents } from './createEvents';
import { deleteEvents } from './deleteEvents';
import { checkIn, readTicket, undoCheckIn } from './door';
import { editEvent } from './editEvent';
import { existing, findEvent } from './findEvent';
import { guestRows, readGuests } from './guestSheet';
import { changeAnswers, joinEvent, leaveEvent } from './joining';
import { messageAttendees } from './messages';
import { publishEvents } from './publishEvents';
import { readAgenda, readEvent, readEvents, readOwnEvents } from './readEvents';
import { addWalkIn, confirmEvent, givePlace, removeAttendee } from './rollCall';

export const eventHandlers: Handlers = {
  listEvents({ context, user }) {
    return readEvents(context, user);
  },

  getOwnEvents: ({ context, user }) => readOwnEvents(context, user),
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

  updateEvent({ context, user, params, query, body }) {
    return transaction(context, async (tx) => {
      await editEvent(tx, user, params.id, body, query.following);
      return readEvent(tx, user, params.id);
    });
  },

  async uploadCover({ context, body }) {
    return { cover: await uploadCover(context, body.coverFile) };
  },

  async publishEvents({ context, user, body }) {
    await transaction(context, (tx) => publishEvents(tx, user, body.ids));
    return { success: true };
  },

  async deleteEvent({ context, user, params, query }) {
    await transaction(context, (tx) => deleteEvents(tx, user, params.id, query.following));
    return { success: true };
  },

  joinEvent({ context, user, body }) {
    return transaction(context, (tx) => joinEvent(tx, user, body.eventId, body.answers));
  },

  async changeAnswers({ context, user, params, body }) {
    await transaction(context, (tx) => changeAnswers(tx, user, params.id, body.answers));
    return { success: true };
  },

  async leaveEvent({ context, user, body }) {
    await transaction(context, (tx) => leaveEvent(tx, user, body.eventId));
    return { success: true };
  },

  async confirmEvent({ context, user, params, query }) {
    await transaction(context, (tx) => confirmEvent(tx, user, params.id, query.came));
    return { success: true };
  },

  async findPeople({ context, user, query }) {
    return { people: await findPeople(context, user, query.search) };
  },

  async addWalkIn({ context, user, params, body }) {
    await transaction(context, (tx) => addWalkIn(tx, user, params.id, body.userId));
    return { success: true };
  },

  async givePlace({ context, user, params }) {
    await transaction(context, (tx) => givePlace(tx, user, params.id, params.userId));
    return { success: true };
  },

  async listGuests({ context, user, params }) {
    return readGuests(context, user, existing(await findEvent(context, user, params.id)));
  },

  async exportAttendees({ context, user, params, query, reply }) {
    const event = existing(await findEvent(context, user, params.id));
    const rows = await guestRows(context, user, event);
    return offerSheet(reply, `attendees-${event.date}`, rows, query.separator);
  },

  messageAttendees({ context, user, params, body }) {
    return transaction(context, async (tx) => ({
      success: true,
      recipients: await messageAttendees(tx, user, params.id, body.text),
    }));
  },

  readTicket({ context, user, params }) {
    return readTicket(context, user, params.id, params.ticket);
  },

  checkInGuest({ context, user, params, query }) {
    return transaction(context, (tx) => checkIn(tx, user, params, query.admit));
  },

  async undoGuestCheckIn({ context, user, params }) {
    await transaction(context, (tx) => undoCheckIn(tx, user, params));
    return { success: true };
  },

  async removeAttendee({ context, user, params }) {
    await transaction(context, (tx) => removeAttendee(tx, user, params.id, params.userId));
    return { success: true };
  },
};
