import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import type { Attendance, ClubEvent } from './tables';

/** Notifies people on an event's lists. A click opens the event, unless `news` says otherwise. */
export async function tellAbout(
  tx: Context,
  event: ClubEvent,
  people: Attendance[],
  news: { title: string; message: string; url?: string },
): Promise<void> {
  if (people.length === 0) return;
  const to = people.map(({ userId }) => userId);
  await notify(tx, { to, topic: 'events', url: `/zephyr/events/${event.id}`, ...news });
}
