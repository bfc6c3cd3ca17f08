import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { fromDate, toCalendarDateTime } from '@internationalized/date';
import { stringify } from 'csv-stringify/sync';
import { between } from 'drizzle-orm';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { type Booked, findReservations, holderName } from '../reservations/findReservations';
import { type CancellationKind, reservations } from '../reservations/tables';

const STATUS: Record<CancellationKind, string> = {
  early: 'Cancelled',
  late: 'Cancelled on the day',
  board: 'Cancelled by the board',
  closure: 'Cancelled by a closure',
  stock: 'Cancelled for lack of equipment',
};

/** `2026-10-19 10:00` on the club's clocks, which spreadsheets read as a date and time. */
function clubTime(instant: Date, timeZone: string): string {
  return toCalendarDateTime(fromDate(instant, timeZone)).toString().slice(0, 16).replace('T', ' ');
}

export async function writeReservationsCsv(
  context: Context,
  viewer: User,
  { from, to }: DayRange,
): Promise<string> {
  const { timeZone } = context.settings;
  const columns: Record<string, (booked: Booked) => string | number | null> = {
    Date: (booked) => booked.date,
    Name: (booked) => holderName(booked, viewer),
    Username: (booked) => booked.holder?.username ?? null,
    Equipment: (booked) => booked.equipmentName,
    Amount: (booked) => booked.amount,
    Kind: (booked) => (booked.isTeam ? 'Team' : 'Personal'),
    'Tokens paid': (booked) => booked.tokensPaid,
    'Tokens refunded': (booked) => booked.tokensRefunded,
    Status: ({ cancellation }) => (cancellation ? STATUS[cancellation] : 'Reserved'),
    'Reserved at': ({ createdAt }) => clubTime(createdAt, timeZone),
    'Cancelled at': ({ cancelledAt }) => cancelledAt && clubTime(cancelledAt, timeZone),
    Reason: (booked) => booked.cancellationReason,
  };
  const found = await findReservations(context, between(reservations.date, from, to));
  const rows = found.map((booked) => Object.values(columns).map((cell) => cell(booked)));

  // Without the byte order mark Excel misreads accents, and it would run a cell that starts with =.
  return stringify([Object.keys(columns), ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
