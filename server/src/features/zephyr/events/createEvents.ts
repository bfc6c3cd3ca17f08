import { formatDay } from '@guildhall/rules/common/calendar';
import {
  type EventPlan,
  formLinkOf,
  refusePlan,
  weeklyDates,
} from '@guildhall/rules/zephyr/events';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { inArray } from 'drizzle-orm';

import { onlyRow } from '../../../core/db/queries';
import { badRequest } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { fullDay } from '../../../platform/audit/fullDay';
import { announce } from '../../../platform/discord/announce';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { type ClubEvent, events } from './tables';
import { momentOf, whenAndWhere } from './timing';

export function enforcePlan(plan: EventPlan): void {
  const refusal = refusePlan(plan);
  if (refusal) throw badRequest(refusal.code, refusal.message, refusal.field);
}

/** One post for a whole series, about the first of its events that is still to come. */
async function announceSeries(tx: Context, series: ClubEvent[]): Promise<void> {
  const [next, ...later] = series.filter((event) => !hasPassed(event, momentOf(tx)));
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
  enforcePlan(plan);
  const common = {
    title: plan.title,
    description: plan.description,
    startTime: plan.startTime,
    endTime: plan.endTime,
    location: plan.location,
    formLink: formLinkOf(plan.formLink),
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
