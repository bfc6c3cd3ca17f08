import { refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { timesOf } from '@guildhall/rules/zephyr/hours';
import { desc, eq } from 'drizzle-orm';
import { enforce } from '../../../core/http/failure';
import { PAGE_SIZE, pageCount } from '../../../core/http/paging';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { offerDownload } from '../spreadsheet';
import { type Booked, findReservations, holderName } from '../training/booked';
import { type CancellationKind, reservations } from '../training/tables';
import { readUsage } from './readUsage';
import { writeReservationsCsv } from './writeReservationsCsv';

export const reportHandlers: Handlers = {
  listLateCancellations({ context, user, query }) {
    return listLateCancellations(context, user, query.page);
  },

  async listNoShows({ context, user, query }) {
    await releaseNoShows(context);
    return listNoShows(context, user, query.page);
  },

  async getUsage({ context, query }) {
    enforce(refuseRange(query), 400);
    await releaseNoShows(context);
    return readUsage(context, query);
  },

  async exportReservations({ context, reply, user, query }) {
    enforce(refuseRange(query), 400);
    await releaseNoShows(context);
    offerDownload(reply, `reservations-${query.from}-to-${query.to}`);
    return writeReservationsCsv(context, user, query, query.separator);
  },
};

/** Newest first. */
async function readCancelled(
  context: Context,
  kind: CancellationKind,
  page: number,
): Promise<{ found: Booked[]; pages: number }> {
  const isOfKind = eq(reservations.cancellation, kind);
  const found = await findReservations(context, isOfKind, {
    orderBy: [desc(reservations.cancelledAt), desc(reservations.id)],
    limit: PAGE_SIZE,
    offset: (page - 1) * PAGE_SIZE,
  });
  return { found, pages: pageCount(await context.db.$count(reservations, isOfKind)) };
}

async function listLateCancellations(
  context: Context,
  viewer: User,
  page = 1,
): Promise<Schemas['LateCancellations']> {
  const { found, pages } = await readCancelled(context, 'late', page);
  const cancellations = found.flatMap((booked) => {
    if (!booked.cancelledAt) return [];
    return {
      id: booked.id,
      date: booked.date,
      name: holderName(booked, viewer),
      equipment: booked.equipmentName,
      amount: booked.amount,
      reason: booked.cancellationReason,
      cancelled_at: booked.cancelledAt.toISOString(),
    };
  });
  return { cancellations, page, pages };
}

async function listNoShows(context: Context, viewer: User, page = 1): Promise<Schemas['NoShows']> {
  const { found, pages } = await readCancelled(context, 'no_show', page);
  const noShows = found.map((booked) => ({
    id: booked.id,
    date: booked.date,
    ...timesOf(booked.hours),
    name: holderName(booked, viewer),
    team: booked.teamName,
    equipment: booked.equipmentName,
    amount: booked.amount,
  }));
  return { no_shows: noShows, page, pages };
}
