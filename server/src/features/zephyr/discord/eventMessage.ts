import { formatDay } from '@guildhall/rules/common/calendar';
import { formatNumber } from '@guildhall/rules/common/counted';
import { isFull } from '@guildhall/rules/zephyr/events';
import { plainDescription } from '@guildhall/rules/zephyr/markdown';
import { isSeveralDays, spanOf, type Timing } from '@guildhall/rules/zephyr/span';
import {
  type Button,
  button,
  buttonRow,
  type Embed,
  linkButton,
  type Message,
  timestamp,
} from '../../../core/discord/messages';
import { plainText } from '../../../platform/discord/markdown';
import { pictureUrl } from '../../../platform/pictures/pictures';
import type { Context } from '../../../platform/plugin/context';
import type { ClubEvent } from '../events/tables';

export const JOIN = 'join-event';
export const LEAVE = 'leave-event';

/** The rest is on the event's page. A long message would push the others out of sight. */
const DESCRIPTION_LENGTH = 700;
const COLORS = { open: 0x2ecc71, full: 0xf1c40f, over: 0x95a5a6 };

export interface Places {
  capacity?: number | null;
  attendeesCount: number;
  waitlistCount?: number;
}

export function eventUrl({ settings }: Context, { id }: { id: number }): string {
  return `${settings.publicUrl}/zephyr/events/${id}`;
}

export function boldTitle({ title }: { title: string }): string {
  return `**${plainText(title, 200)}**`;
}

/** A day without a time is written out, since its midnight is the day before for some readers. */
export function whenForReader({ settings }: Context, timing: Timing): string {
  const { start, end } = spanOf(timing, settings.timeZone);
  const from = timing.startTime ? timestamp(start, 'F') : formatDay(timing.date);
  if (!isSeveralDays(timing)) return timing.endTime ? `${from} to ${timestamp(end, 't')}` : from;
  return `${from} to ${timing.endTime ? timestamp(end, 'F') : formatDay(timing.endDate)}`;
}

/** `3 going`, or `20 of 20 taken, 2 waiting`. */
export function describePlaces({ capacity, attendeesCount, waitlistCount }: Places): string {
  const going = formatNumber(attendeesCount);
  const taken = capacity ? `${going} of ${formatNumber(capacity)} taken` : `${going} going`;
  return waitlistCount ? `${taken}, ${formatNumber(waitlistCount)} waiting` : taken;
}

/** Only what a visitor sees on the site, so no names and no form link. */
function embedOf(context: Context, event: ClubEvent, places: Places): Embed {
  const host = event.host
    ? [{ name: 'Host', value: plainText(event.host, 200), inline: true }]
    : [];
  return {
    title: plainText(event.title, 256),
    url: eventUrl(context, event),
    description: plainText(plainDescription(event), DESCRIPTION_LENGTH) || undefined,
    color: isFull(places) ? COLORS.full : COLORS.open,
    fields: [
      { name: 'When', value: whenForReader(context, event) },
      { name: 'Where', value: plainText(event.location, 400), inline: true },
      { name: 'Places', value: describePlaces(places), inline: true },
      ...host,
    ],
    image: event.coverId
      ? { url: context.settings.publicUrl + pictureUrl(event.coverId) }
      : undefined,
    footer: { text: event.isOpenEvent ? 'Open to everyone' : 'Members only' },
  };
}

function buttonsOf(context: Context, event: ClubEvent, places: Places): Button[] {
  const url = eventUrl(context, event);
  const join = isFull(places) ? 'Join waitlist' : 'Join';
  if (!context.settings.discord.publicKey) return [linkButton(`${join} on the site`, url)];
  return [
    button(join, `${JOIN}:${event.id}`, 'success'),
    button('Leave', `${LEAVE}:${event.id}`, 'secondary'),
    linkButton('Details', url),
  ];
}

export function comingMessage(context: Context, event: ClubEvent, places: Places): Message {
  return {
    embeds: [embedOf(context, event, places)],
    components: [buttonRow(...buttonsOf(context, event, places))],
  };
}

export function endedMessage(context: Context, event: ClubEvent, places: Places): Message {
  const footer = { text: 'This event has ended' };
  const embed = { ...embedOf(context, event, places), color: COLORS.over, footer };
  return { embeds: [embed], components: [] };
}

export function cancelledMessage(context: Context, event: ClubEvent): Message {
  const embed = {
    title: `Cancelled: ${plainText(event.title, 240)}`,
    description: `It was planned for ${whenForReader(context, event)}.`,
    color: COLORS.over,
  };
  return { embeds: [embed], components: [] };
}
