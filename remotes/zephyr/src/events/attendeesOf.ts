import type { Attendee, ClubEvent } from '../api/types';

/** A server may send names alone. Those people get the id 0, so their names serve as keys. */
export function attendeesOf(event: ClubEvent): (Attendee & { key: string })[] {
  if (event.attendee_users) {
    return event.attendee_users.map((attendee) => ({ ...attendee, key: `${attendee.user_id}` }));
  }
  return (event.attendees ?? []).map((name, index) => ({
    name,
    user_id: 0,
    key: `${index} ${name}`,
  }));
}
