import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { timesOf } from '@guildhall/rules/zephyr/hours';
import { and, between, gt, isNotNull, or, type SQL, sql } from 'drizzle-orm';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { readRules } from '../rules/readRules';
import { clubTime, type Separator, writeRows } from '../spreadsheet';
import { type Booked, findReservations, holderName } from '../training/booked';
import { type CancellationKind, reservations } from '../training/tables';

const BATCH_SIZE = 250;

const STATUS: Record<CancellationKind, string> = {
  early: 'Cancelled',
  late: 'Cancelled on the day',
  board: 'Cancelled by the board',
  closure: 'Cancelled by a closure',
  stock: 'Cancelled for lack of equipment',
  no_show: 'No-show',
};

type Columns = Record<string, (booked: Booked) => string | number | null>;

async function* batchesOf(context: Context, { from, to }: DayRange): AsyncGenerator<Booked[]> {
  const order = sql`${reservations.date}, ${reservations.id}`;
  let last: Booked | undefined;
  do {
    const isNext = last && sql`(${order}) > (${last.date}, ${last.id})`;
    const filter = and(between(reservations.date, from, to), isNext);
    const batch = await findReservations(context, filter, {
      orderBy: [order],
      limit: BATCH_SIZE,
      offset: 0,
    });
    yield batch;
    last = batch[BATCH_SIZE - 1];
    // The embedded database answers without giving other requests a turn.
    await setImmediate();
  } while (last);
}

async function hasAny(
  { db }: Context,
  { from, to }: DayRange,
  filter: SQL | undefined,
): Promise<boolean> {
  return (await db.$count(reservations, and(between(reservations.date, from, to), filter))) > 0;
}

/** A club that has turned tokens off sees them only in a period in which some were paid. */
async function tokenColumns(context: Context, range: DayRange): Promise<Columns> {
  const { tokens } = await readRules(context);
  if (!tokens.enabled && !(await hasAny(context, range, gt(reservations.tokensPaid, 0)))) return {};
  return {
    'Tokens paid': (booked) => booked.tokensPaid,
    'Tokens refunded': (booked) => booked.tokensRefunded,
  };
}

/** A club that books whole days, without teams or check-in, is spared their empty columns. */
async function furtherColumns(context: Context, range: DayRange): Promise<Columns> {
  const { hours, teamId, checkedInAt } = reservations;
  const fillsThem = or(isNotNull(hours), isNotNull(teamId), isNotNull(checkedInAt));
  if (!(await hasAny(context, range, fillsThem))) return {};
  return {
    From: (booked) => timesOf(booked.hours).from,
    To: (booked) => timesOf(booked.hours).to,
    Team: (booked) => booked.teamName,
    'Checked in at': (booked) =>
      booked.checkedInAt && clubTime(booked.checkedInAt, context.settings.timeZone),
  };
}

/** Reads the reservations a batch at a time, as fast as the download takes them. */
export async function writeReservationsCsv(
  context: Context,
  viewer: User,
  range: DayRange,
  separator?: Separator,
): Promise<Readable> {
  const { timeZone } = context.settings;
  const columns: Columns = {
    Date: (booked) => booked.date,
    Name: (booked) => holderName(booked, viewer),
    Username: (booked) => booked.holder?.username ?? null,
    Equipment: (booked) => booked.equipmentName,
    Amount: (booked) => booked.amount,
    Kind: (booked) => (booked.isTeam ? 'Team' : 'Personal'),
    ...(await tokenColumns(context, range)),
    Status: ({ cancellation }) => (cancellation ? STATUS[cancellation] : 'Reserved'),
    'Reserved at': ({ createdAt }) => clubTime(createdAt, timeZone),
    'Cancelled at': ({ cancelledAt }) => cancelledAt && clubTime(cancelledAt, timeZone),
    Reason: (booked) => booked.cancellationReason,
    ...(await furtherColumns(context, range)),
  };
  async function* lines(): AsyncGenerator<string> {
    yield writeRows([Object.keys(columns)], { startsFile: true, separator });
    for await (const batch of batchesOf(context, range)) {
      const rows = batch.map((booked) => Object.values(columns).map((cell) => cell(booked)));
      yield writeRows(rows, { separator });
    }
  }
  return Readable.from(lines(), { objectMode: false });
}
