import { addDays } from '@guildhall/rules/common/calendar';
import { plainDescription } from '@guildhall/rules/zephyr/markdown';
import { hasPassed, spanOf } from '@guildhall/rules/zephyr/span';
import { and, eq, inArray, isNull, not } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { channelMessage } from '../../../platform/discord/mirrors/channelMessage';
import { mirroredKeys, setMirrors } from '../../../platform/discord/mirrors/mirror';
import {
  type ScheduledEvent,
  scheduledEvent,
} from '../../../platform/discord/mirrors/scheduledEvent';
import type { Context } from '../../../platform/plugin/context';
import { attendances, type ClubEvent, events, isAttending } from '../events/tables';
import { momentOf, startOrder, whereEnded } from '../events/timing';
import { cancelledMessage, comingMessage, endedMessage, eventUrl } from './eventMessage';

/** No more are posted at once. The others of a series or a term follow as their day nears. */
const POSTS_AT_ONCE = 5;
const DAYS_AHEAD = 14;
const KEY = 'event ';

function scheduledOf(context: Context, event: ClubEvent): ScheduledEvent {
  const { start, end } = spanOf(event, context.settings.timeZone);
  return {
    name: event.title,
    description: plainDescription(event),
    url: eventUrl(context, event),
    location: event.location,
    start: start.toISOString(),
    end: end.toISOString(),
    pictureId: event.coverId,
  };
}

/** The caller holds the events' locks, so what is read here is the latest word on each. */
async function mirror(tx: Context, given: ClubEvent[], mayCreate: boolean): Promise<void> {
  const channelId = tx.settings.discord.eventsChannelId;
  if (!channelId || given.length === 0) return;
  const isWaiting = and(eq(attendances.eventId, events.id), attendances.waiting);
  const ids = given.map(({ id }) => id);
  const saved = await tx.db
    .select({
      event: events,
      capacity: events.capacity,
      attendeesCount: tx.db.$count(attendances, isAttending),
      waitlistCount: tx.db.$count(attendances, isWaiting),
    })
    .from(events)
    .where(inArray(events.id, ids));

  const states = given.map((before) => {
    const places = saved.find(({ event }) => event.id === before.id);
    const event = places?.event ?? before;
    const isComing = places && !event.draft && !hasPassed(event, momentOf(tx));
    const message = places
      ? (isComing ? comingMessage : endedMessage)(tx, event, places)
      : cancelledMessage(tx, event);
    const wish = { key: KEY + event.id, isFinal: !isComing, mayCreate };
    return {
      message: { ...wish, wanted: event.draft ? null : { channelId, message } },
      scheduled: { ...wish, wanted: isComing ? scheduledOf(tx, event) : null },
    };
  });
  await setMirrors(
    tx,
    channelMessage,
    states.map(({ message }) => message),
  );
  await setMirrors(
    tx,
    scheduledEvent,
    states.map(({ scheduled }) => scheduled),
  );
}

/** Gives the first few of these their message and their scheduled event. */
export function postEvents(tx: Context, soonestFirst: ClubEvent[]): Promise<void> {
  return mirror(tx, soonestFirst.slice(0, POSTS_AT_ONCE), true);
}

/** Updates those that are in Discord. A deleted one is passed as it was. */
export function followEvents(tx: Context, changed: ClubEvent[]): Promise<void> {
  return mirror(tx, changed, false);
}

async function postedIds(context: Context): Promise<number[]> {
  const keys = await mirroredKeys(context, channelMessage);
  return keys.filter((key) => key.startsWith(KEY)).map((key) => Number(key.slice(KEY.length)));
}

/** While Zephyr is off, or without a channel, nothing could keep them true. */
export async function withdrawEvents(tx: Context): Promise<void> {
  const wishes = (await postedIds(tx)).map((id) => ({ key: KEY + id, wanted: null }));
  await setMirrors(tx, channelMessage, wishes);
  await setMirrors(tx, scheduledEvent, wishes);
}

/** The club's next few events, and all of the next two weeks. */
async function dueIds(tx: Context): Promise<number[]> {
  const coming = await tx.db
    .select({ id: events.id, date: events.date })
    .from(events)
    .where(and(isNull(events.confirmedAt), not(events.draft), not(await whereEnded(tx))))
    .orderBy(startOrder);
  const horizon = addDays(today(tx), DAYS_AHEAD);
  return coming
    .filter(({ date }, index) => index < POSTS_AT_ONCE || date <= horizon)
    .map(({ id }) => id);
}

/** An event that a request is busy with is left to that request, or to the next pass. */
function lockIdle(tx: Context, ids: number[]): Promise<ClubEvent[]> {
  return tx.db
    .select()
    .from(events)
    .where(inArray(events.id, ids))
    .orderBy(startOrder)
    .for('no key update', { skipLocked: true });
}

/** What no request causes: an event's end, its day coming near, and a change of settings. */
export function keepEventsInDiscord(context: Context): Promise<void> {
  return transaction(context, async (tx) => {
    if (!tx.settings.discord.eventsChannelId) return withdrawEvents(tx);
    const posted = await postedIds(tx);
    await followEvents(tx, await lockIdle(tx, posted));
    const unposted = (await dueIds(tx)).filter((id) => !posted.includes(id));
    await postEvents(tx, await lockIdle(tx, unposted.slice(0, POSTS_AT_ONCE)));
  });
}
