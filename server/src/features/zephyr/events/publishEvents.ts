import { addDays, formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { plainDescription } from '@guildhall/rules/zephyr/markdown';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { inArray, sql } from 'drizzle-orm';
import type { User } from '../../../platform/accounts/user';
import { audit, fullDay } from '../../../platform/audit/audit';
import { announce } from '../../../platform/discord/announce';
import type { Context } from '../../../platform/plugin/context';
import { postEvents } from '../discord/mirrorEvents';
import { eventsChanged } from './changes';
import { existing } from './findEvent';
import { type ClubEvent, events } from './tables';
import { momentOf, whenAndWhere } from './timing';

/** More would not fit in one post. */
const MAX_LISTED = 12;

function byStart(one: ClubEvent, other: ClubEvent): number {
  const start = ({ date, startTime }: ClubEvent): string => `${date} ${startTime ?? ''}`;
  return start(one).localeCompare(start(other));
}

function repeatsWeekly(first: ClubEvent, later: ClubEvent[]): boolean {
  return later.every(
    ({ title, date }, index) =>
      title === first.title && date === addDays(first.date, 7 * (index + 1)),
  );
}

/** Those that are public and still to come get the bot's messages, or else one post by webhook. */
export async function announceEvents(tx: Context, fresh: ClubEvent[]): Promise<void> {
  const coming = fresh.filter((event) => !event.draft && !hasPassed(event, momentOf(tx)));
  const [next, ...later] = coming.sort(byStart);
  if (!next) return;
  if (tx.settings.discord.eventsChannelId) return postEvents(tx, coming);
  const last = later.at(-1);

  if (repeatsWeekly(next, later)) {
    const repeats = last ? `, and weekly until ${formatDay(last.date)}` : '';
    return announce(tx, {
      title: `New event: ${next.title}`,
      message: `${whenAndWhere(next)}${repeats}.\n\n${plainDescription(next)}`.trimEnd(),
      url: `/zephyr/events/${next.id}`,
      dedupeKey: `event ${next.id}`,
    });
  }
  const lines = coming
    .slice(0, MAX_LISTED)
    .map(({ date, title }) => `${formatDay(date)}: ${title}`);
  if (coming.length > MAX_LISTED) lines.push(`And ${coming.length - MAX_LISTED} more.`);
  await announce(tx, {
    title: counted(coming.length, 'new event'),
    message: lines.join('\n'),
    url: '/zephyr/events',
    dedupeKey: `events ${next.id} ${last?.id} ${coming.length}`,
  });
}

/** Makes drafts public, in one announcement. An event that is public already is left alone. */
export async function publishEvents(tx: Context, actor: User, ids: number[]): Promise<void> {
  const found = await tx.db
    .select()
    .from(events)
    .where(inArray(events.id, ids))
    .orderBy(events.id)
    .for('no key update');
  for (const id of ids) existing(found.find((event) => event.id === id));

  const draftIds = found.filter(({ draft }) => draft).map(({ id }) => id);
  const published = await tx.db
    .update(events)
    .set({ draft: false, revision: sql`${events.revision} + 1`, updatedAt: tx.clock.now() })
    .where(inArray(events.id, draftIds))
    .returning();
  const [first, ...others] = published.sort(byStart);
  if (!first) return;

  await announceEvents(tx, published);
  const more = others.length > 0 ? ` and ${counted(others.length, 'other event')}` : '';
  await audit(tx, {
    actor,
    action: 'event.publish',
    summary: `Published "${first.title}" of ${fullDay(first.date)}${more}`,
    details: { events: published.length },
  });
  await eventsChanged(tx, published);
}
