import { formLinkOf, weeklyDates } from '@guildhall/rules/zephyr/events';
import { inArray } from 'drizzle-orm';
import { onlyRow } from '../../../core/db/queries';
import type { User } from '../../../platform/accounts/user';
import { audit, fullDay } from '../../../platform/audit/audit';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { copyPlan } from '../seats/plan';
import { eventsChanged } from './changes';
import { claimCover } from './covers';
import { endDateFrom, enforcePlan, settleQuestions, summaryOf } from './plan';
import { announceEvents } from './publishEvents';
import { events } from './tables';

/** Resolves with the id of the event, or of the first of a weekly series. */
export async function createEvents(
  tx: Context,
  actor: User,
  plan: Schemas['NewEvent'],
): Promise<number> {
  enforcePlan(plan);
  // Questions that were copied from another event come with that one's ids.
  const questions = plan.questions?.map(({ id: _, ...question }) => question) ?? [];
  const common = {
    title: plan.title,
    description: plan.description,
    descriptionFormat: plan.descriptionFormat,
    summary: summaryOf(plan),
    host: plan.host || null,
    coverId: await claimCover(tx, plan.cover ?? null),
    startTime: plan.startTime,
    endTime: plan.endTime,
    location: plan.location,
    formLink: formLinkOf(plan.formLink),
    isOpenEvent: plan.isOpenEvent ?? plan.isOpen ?? false,
    capacity: plan.capacity,
    questions: settleQuestions(questions, []),
    draft: plan.draft,
    updatedAt: tx.clock.now(),
  };
  const series = await tx.db
    .insert(events)
    .values(
      weeklyDates(plan).map((date) => ({ ...common, date, endDate: endDateFrom(date, plan) })),
    )
    .returning();
  const first = onlyRow(series);
  if (series.length > 1) {
    const ids = series.map(({ id }) => id);
    await tx.db.update(events).set({ seriesId: first.id }).where(inArray(events.id, ids));
  }
  if (plan.seatsFrom) for (const { id } of series) await copyPlan(tx, plan.seatsFrom, id);

  await announceEvents(tx, series);
  await audit(tx, {
    actor,
    action: 'event.create',
    summary: `${first.draft ? 'Drafted' : 'Created'} "${first.title}" on ${fullDay(first.date)}`,
    details: { events: series.length },
  });
  await eventsChanged(tx, series);
  return first.id;
}
