import { addDays, daysBetween } from '@guildhall/rules/common/calendar';
import { isSame } from '@guildhall/rules/common/edits';
import { formLinkOf } from '@guildhall/rules/zephyr/events';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { eq, sql } from 'drizzle-orm';
import { conflict } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit, fullDay } from '../../../platform/audit/audit';
import { refuseOverwrite } from '../../../platform/idempotency/refuseOverwrite';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { isReminderTime } from '../reminderTime';
import { eventsChanged } from './changes';
import { claimCover, coverOf } from './covers';
import { lockEvent, lockFollowing } from './findEvent';
import { guestsOf, promoteWaiting, tellAbout } from './guestList';
import { endDateFrom, enforcePlan, settleQuestions, summaryOf } from './plan';
import { announceEvents } from './publishEvents';
import { attendances, type ClubEvent, events } from './tables';
import { momentOf, whenAndWhere } from './timing';

/** A change to one of these can upset someone's plans. */
const NEWSWORTHY = ['title', 'date', 'endDate', 'startTime', 'endTime', 'location'] as const;
const EDITABLE = [
  ...NEWSWORTHY,
  'description',
  'descriptionFormat',
  'host',
  'coverId',
  'formLink',
  'isOpenEvent',
  'capacity',
  'questions',
  'draft',
] as const;

type Field = (typeof EDITABLE)[number];
type Edits = Partial<Pick<ClubEvent, Field>>;

interface Revision {
  before: ClubEvent;
  after: ClubEvent;
  changed: Field[];
}

/** The fields that were sent, in their stored form. */
async function editsOf(
  tx: Context,
  event: ClubEvent,
  changes: Schemas['EventChanges'],
): Promise<Edits> {
  const { cover, formLink, host, questions, isOpenEvent = changes.isOpen } = changes;
  const stored: Edits = {
    ...changes,
    isOpenEvent,
    formLink: formLink === undefined ? undefined : formLinkOf(formLink),
    coverId: cover === undefined ? undefined : await claimCover(tx, cover),
    host: host === '' ? null : host,
    questions: questions && settleQuestions(questions, event.questions),
  };
  const sent = EDITABLE.filter((field) => stored[field] !== undefined);
  return Object.fromEntries(sent.map((field) => [field, stored[field]]));
}

function revise(before: ClubEvent, edits: Edits): Revision {
  const after = { ...before, ...edits };
  enforcePlan(after);
  const changed = EDITABLE.filter((field) => !isSame(before[field], after[field]));
  return { before, after: { ...after, summary: summaryOf(after) }, changed };
}

/** A later date of a series moves by as many days as the edited one, and keeps or takes its length. */
function reviseLater(event: ClubEvent, edits: Edits, { before, after }: Revision): Revision {
  const date = addDays(event.date, daysBetween(before.date, after.date));
  const setsLength = edits.endDate !== undefined || (edits.date !== undefined && after.endDate);
  return revise(event, { ...edits, date, endDate: endDateFrom(date, setsLength ? after : event) });
}

/** Tidying up an event that is over is no news. Moving one into the past is. */
async function tellOfChange(tx: Context, { before, after }: Revision): Promise<void> {
  const isOver = hasPassed(after, momentOf(tx));
  if (isOver && hasPassed(before, momentOf(tx))) return;
  const warning = isOver ? ' That is in the past, so it counts as ended.' : '';
  await tellAbout(tx, after, await guestsOf(tx, after), {
    title: `Changed: ${before.title}`,
    message: `It is now "${after.title}", ${whenAndWhere(after)}.${warning}`,
  });
}

async function forgetUnaskedAnswers(tx: Context, { before, after }: Revision): Promise<void> {
  const gone = before.questions.filter(({ id }) => !after.questions.some((kept) => kept.id === id));
  if (gone.length === 0) return;
  const keys = `{${gone.map(({ id }) => id).join()}}`;
  await tx.db
    .update(attendances)
    .set({ answers: sql`${attendances.answers} - ${keys}::text::text[]` })
    .where(eq(attendances.eventId, after.id));
}

async function save(tx: Context, revision: Revision): Promise<void> {
  const { before, after, changed } = revision;
  if (after.draft && !before.draft && (await guestsOf(tx, before)).length > 0) {
    const message = `People have joined on ${fullDay(before.date)}, so it cannot be a draft again.`;
    throw conflict('event_joined', message, 'draft');
  }
  await tx.db
    .update(events)
    .set({ ...after, revision: before.revision + 1, updatedAt: tx.clock.now() })
    .where(eq(events.id, after.id));
  if (changed.includes('date')) {
    const reminded = isReminderTime(tx, after.date);
    await tx.db.update(attendances).set({ reminded }).where(eq(attendances.eventId, after.id));
  }
  await forgetUnaskedAnswers(tx, revision);
  if (NEWSWORTHY.some((field) => changed.includes(field))) await tellOfChange(tx, revision);
  await promoteWaiting(tx, after);
}

/** Edits an event and, when asked, the later dates of its series. */
export async function editEvent(
  tx: Context,
  actor: User,
  id: number,
  changes: Schemas['EventChanges'],
  following = false,
): Promise<void> {
  const { cover: _, ...event } = await refuseOverwrite(tx, `event ${id}`, changes, async () => {
    const saved = await lockEvent(tx, id);
    return { ...saved, cover: coverOf(saved) };
  });
  const edits = await editsOf(tx, event, changes);
  const first = revise(event, edits);
  const later = following ? await lockFollowing(tx, event) : [];
  const all = [first, ...later.map((other) => reviseLater(other, edits, first))];
  const revisions = all.filter(({ changed }) => changed.length > 0);
  if (revisions.length === 0) return;

  for (const revision of revisions) await save(tx, revision);
  const formerDrafts = revisions.filter(({ before }) => before.draft).map(({ after }) => after);
  await announceEvents(tx, formerDrafts);
  const isPublished = event.draft && !first.after.draft;
  await audit(tx, {
    actor,
    action: isPublished ? 'event.publish' : 'event.edit',
    summary: `${isPublished ? 'Published' : 'Edited'} "${first.after.title}" of ${fullDay(first.after.date)}`,
    details: {
      changed: [...new Set(revisions.flatMap(({ changed }) => changed))],
      ...(following && { events: revisions.length }),
    },
  });
  await eventsChanged(
    tx,
    revisions.map(({ before, after }) => (after.draft ? before : after)),
  );
}
