import { formatDay } from '@guildhall/rules/common/calendar';
import { buttonRow, type Choice, linkButton, menuRows } from '../../../core/discord/messages';
import { directMessagesButton } from '../../../platform/discord/directMessages';
import { plainText } from '../../../platform/discord/markdown';
import type { BotCall, BotReply, BotShare } from '../../../platform/plugin/bot';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { readAgenda, readOwnEvents } from '../events/readEvents';
import { findUpcoming, isTheirs, whatAndWhen } from '../training/booked';
import { boldTitle, describePlaces, JOIN, LEAVE, whenForReader } from './eventMessage';
import { CANCEL, cancelAction, isCancellable, reserveCommand } from './reserving';
import { signUpActions } from './signUp';

type ListedEvent = Schemas['ClubEvent'];

/** Two lists of this many fit in one message, however long their texts. */
const LISTED = 10;

function listOf(lines: string[], total: number): string {
  const rest = total > lines.length ? ['There are more on the site.'] : [];
  return [...lines, ...rest].join('\n');
}

function choiceOf({ id, title, date }: ListedEvent): Choice {
  return { label: title, value: String(id), description: formatDay(date) };
}

async function listEvents(tx: Context): Promise<BotReply> {
  // As a visitor, so that an organiser's drafts stay out of Discord.
  const { events, coming } = await readAgenda(tx, null);
  const listed = events.slice(0, Math.min(coming, LISTED));
  if (listed.length === 0) return { content: 'No events are planned yet.' };
  const lines = listed.map(
    (event) => `${boldTitle(event)}\n${whenForReader(tx, event)} · ${describePlaces(event)}`,
  );
  return {
    embeds: [{ title: 'Coming events', description: listOf(lines, coming) }],
    components: [
      ...menuRows('Join an event', JOIN, listed.map(choiceOf)),
      buttonRow(linkButton('All events', `${tx.settings.publicUrl}/zephyr/events`)),
    ],
  };
}

async function listOwn(tx: Context, call: BotCall): Promise<BotReply> {
  const { user } = call;
  await releaseNoShows(tx);
  const { events } = await readOwnEvents(tx, user);
  const booked = await findUpcoming(tx, isTheirs(user.id));
  const eventLines = events.slice(0, LISTED).map((event) => {
    const waiting = event.waitlistPosition ? ` (waitlist, number ${event.waitlistPosition})` : '';
    return `${boldTitle(event)}, ${whenForReader(tx, event)}${waiting}`;
  });
  const bookedLines = booked.slice(0, LISTED).map((one) => plainText(whatAndWhen(one), 200));
  const cancellable = booked
    .filter((one) => isCancellable(one, call))
    .map((one) => ({ label: whatAndWhen(one), value: String(one.id) }));

  return {
    embeds: [
      {
        title: 'Your events',
        description: listOf(eventLines, events.length) || 'None yet. Try /events.',
      },
      {
        title: 'Your reservations',
        description: listOf(bookedLines, booked.length) || 'None yet. Try /reserve.',
      },
    ],
    components: [
      ...menuRows('Leave an event', LEAVE, events.map(choiceOf)),
      ...menuRows('Cancel a reservation', CANCEL, cancellable),
      buttonRow(
        linkButton('Open the site', `${tx.settings.publicUrl}/zephyr`),
        await directMessagesButton(tx, user),
      ),
    ],
  };
}

export const zephyrBot: BotShare = {
  commands: [
    {
      name: 'events',
      description: "See the club's coming events, and join one",
      access: 'user',
      whileSuspended: true,
      run: listEvents,
    },
    reserveCommand,
    {
      name: 'mine',
      description: 'See your events and reservations',
      access: 'user',
      whileSuspended: true,
      run: listOwn,
    },
  ],
  actions: { ...signUpActions, [CANCEL]: cancelAction },
};
