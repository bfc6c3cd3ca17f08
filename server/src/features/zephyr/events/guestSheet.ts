import { displayName } from '@guildhall/rules/common/names';
import { eq, getTableColumns } from 'drizzle-orm';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { nameColumns } from '../people';
import { seatLabels } from '../seats/plan';
import { clubTime, type Row } from '../spreadsheet';
import { attendances, type ClubEvent } from './tables';

/** All that organisers know about an event's guests. */
export async function readGuests(
  context: Context,
  viewer: User,
  event: ClubEvent,
): Promise<Schemas['GuestList']> {
  const rows = await context.db
    .select({ ...getTableColumns(attendances), ...nameColumns, picture: users.profilePicture })
    .from(attendances)
    .innerJoin(users, eq(users.id, attendances.userId))
    .where(eq(attendances.eventId, event.id))
    .orderBy(attendances.id);
  const seats = await seatLabels(context, event.id);

  const describe = (row: (typeof rows)[number]): Schemas['Guest'] => ({
    user_id: row.userId,
    name: displayName(row, viewer),
    username: row.username,
    nickname: row.nickname,
    profile_picture: row.picture ?? undefined,
    answers: row.answers,
    seat: seats.get(row.userId) ?? null,
    checkedInAt: row.checkedInAt?.toISOString() ?? null,
    absent: row.absent,
  });
  return {
    attendees: rows.filter((row) => !row.waiting).map(describe),
    waitlist: rows.filter((row) => row.waiting).map(describe),
  };
}

const HEADINGS = ['Name', 'Username', 'Status', 'Waitlist position', 'Seat', 'Checked in'];

export async function guestRows(context: Context, viewer: User, event: ClubEvent): Promise<Row[]> {
  const { attendees, waitlist } = await readGuests(context, viewer, event);
  const cells = (guest: Schemas['Guest'], position: number | null) => [
    guest.name,
    guest.username,
    position ? 'Waitlist' : guest.absent ? 'Did not come' : 'Attending',
    position,
    guest.seat,
    guest.checkedInAt && clubTime(new Date(guest.checkedInAt), context.settings.timeZone),
    ...event.questions.map(({ id }) => guest.answers[id] ?? null),
  ];
  return [
    [...HEADINGS, ...event.questions.map(({ label }) => label)],
    ...attendees.map((guest) => cells(guest, null)),
    ...waitlist.map((guest, index) => cells(guest, index + 1)),
  ];
}
