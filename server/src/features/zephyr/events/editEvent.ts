import { formLinkOf } from '@guildhall/rules/zephyr/events';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { eq } from 'drizzle-orm';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { fullDay } from '../../../platform/audit/fullDay';
import { refuseOverwrite } from '../../../platform/idempotency/refuseOverwrite';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { isReminderTime } from '../reminderTime';
import { enforcePlan } from './createEvents';
import { lockEvent } from './findEvent';
import { guestsOf, promoteWaiting, tellAbout } from './guestList';
import { attendances, type ClubEvent, events } from './tables';
import { momentOf, whenAndWhere } from './timing';

/** A change to one of these can upset someone's plans. */
const NEWSWORTHY = ['title', 'date', 'startTime', 'endTime', 'location'] as const;
const EDITABLE = [...NEWSWORTHY, 'description', 'formLink', 'isOpenEvent', 'capacity'] as const;

function applyChanges(event: ClubEvent, changes: Schemas['EventChanges']): ClubEvent {
  const {
    title = event.title,
    description = event.description,
    date = event.date,
    startTime = event.startTime,
    endTime = event.endTime,
    location = event.location,
    formLink = event.formLink,
    capacity = event.capacity,
    isOpenEvent = changes.isOpen ?? event.isOpenEvent,
  } = changes;
  const edited = { title, description, date, startTime, endTime, location, capacity, isOpenEvent };
  return { ...event, ...edited, formLink: formLinkOf(formLink) };
}

/** Tidying up an event that is over is no news. Moving one into the past is. */
async function tellOfChange(tx: Context, before: ClubEvent, after: ClubEvent): Promise<void> {
  const isOver = hasPassed(after, momentOf(tx));
  if (isOver && hasPassed(before, momentOf(tx))) return;
  const warning = isOver ? ' That is in the past, so it counts as ended.' : '';
  await tellAbout(tx, after, await guestsOf(tx, after), {
    title: `Changed: ${before.title}`,
    message: `It is now "${after.title}", ${whenAndWhere(after)}.${warning}`,
  });
}

export async function editEvent(
  tx: Context,
  actor: User,
  id: number,
  changes: Schemas['EventChanges'],
): Promise<void> {
  const before = await refuseOverwrite(tx, `event ${id}`, changes, () => lockEvent(tx, id));
  const after = applyChanges(before, changes);
  enforcePlan(after);
  const changed = EDITABLE.filter((field) => before[field] !== after[field]);
  if (changed.length === 0) return;

  await tx.db
    .update(events)
    .set({ ...after, revision: before.revision + 1, updatedAt: tx.clock.now() })
    .where(eq(events.id, id));
  if (changed.includes('date')) {
    const reminded = isReminderTime(tx, after.date);
    await tx.db.update(attendances).set({ reminded }).where(eq(attendances.eventId, id));
  }
  if (NEWSWORTHY.some((field) => changed.includes(field))) await tellOfChange(tx, before, after);
  await promoteWaiting(tx, after);
  await audit(tx, {
    actor,
    action: 'event.edit',
    summary: `Edited "${after.title}" of ${fullDay(after.date)}`,
    details: { changed },
  });
  await publishChange(tx, 'zephyr.events');
}
