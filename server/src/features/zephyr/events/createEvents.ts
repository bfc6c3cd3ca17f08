import { formatDay } from '@guildhall/rules/calendar';
import { hasPassed, refusePlan, weeklyDates } from '@guildhall/rules/events';
import { inArray } from 'drizzle-orm';
import { audit } from '../../audit/audit';
import { fullDay } from '../../audit/fullDay';
import { today } from '../../clock';
import type { Context } from '../../context';
import { onlyRow } from '../../db/onlyRow';
import { announce } from '../../discord/announce';
import { enforce } from '../../http/failure';
import type { Schemas } from '../../http/handlers';
import { publishChange } from '../../live/publishChange';
import type { User } from '../../users/user';
import { type ClubEvent, events } from './tables';
import { whenAndWhere } from './whenAndWhere';

/** One post for a whole series, about the first of its events that is still to come. */
async function announceSeries(tx: Context, series: ClubEvent[]): Promise<void> {
  const [next, ...later] = series.filter(({ date }) => !hasPassed(date, today(tx)));
  if (!next) return;
  const last = later.at(-1);
  const repeats = last ? `, and weekly until ${formatDay(last.date)}` : '';
  await announce(tx, {
    title: `New event: ${next.title}`,
    message: `${whenAndWhere(next)}${repeats}.\n\n${next.description}`,
    url: `/zephyr/events/${next.id}`,
    dedupeKey: `event ${next.id}`,
  });
}

/** Resolves with the id of the event, or of the first of a weekly series. */
export async function createEvents(
  tx: Context,
  actor: User,
  plan: Schemas['NewEvent'],
): Promise<number> {
  enforce(refusePlan(plan), 400);
  const common = {
    title: plan.title,
    description: plan.description,
    startTime: plan.startTime,
    endTime: plan.endTime,
    location: plan.location,
    formLink: plan.formLink || null,
    isOpenEvent: plan.isOpenEvent ?? plan.isOpen ?? false,
    capacity: plan.capacity,
    updatedAt: tx.clock.now(),
  };
  const series = await tx.db
    .insert(events)
    .values(weeklyDates(plan).map((date) => ({ ...common, date })))
    .returning();
  const first = onlyRow(series);
  if (series.length > 1) {
    const ids = series.map(({ id }) => id);
    await tx.db.update(events).set({ seriesId: first.id }).where(inArray(events.id, ids));
  }

  await announceSeries(tx, series);
  await audit(tx, {
    actor,
    action: 'event.create',
    summary: `Created "${first.title}" on ${fullDay(first.date)}`,
    details: { events: series.length },
  });
  await publishChange(tx, 'zephyr.events');
  return first.id;
}
