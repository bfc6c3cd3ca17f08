import { truncate } from '@guildhall/rules/common/text';
import type { APIGuildScheduledEvent } from 'discord-api-types/v10';
import { findPicture } from '../../pictures/pictures';
import type { Context } from '../../plugin/context';
import { asBot, ifRefused } from '../bot';
import { plainText } from '../markdown';
import type { Mirror } from './mirror';

const UNKNOWN_EVENT = 10070;
const FINISHED = 180000;
const MEMBERS_ONLY = 2;
const AT_A_PLACE = 3;
const LIMITS = { name: 100, location: 100, description: 1000 };

/** Its texts are plain, and its times ISO 8601. */
export interface ScheduledEvent {
  name: string;
  description: string;
  /** Ends its description, and tells it from the server's other events. */
  url: string;
  location: string;
  start: string;
  end: string;
  pictureId: string | null;
}

function pathOf({ settings }: Context, id?: string): string {
  return `/guilds/${settings.discord.guildId}/scheduled-events${id ? `/${id}` : ''}`;
}

function isPast({ clock }: Context, instant: string): boolean {
  return new Date(instant) <= clock.now();
}

/** Discord takes no WebP here. */
async function coverOf(context: Context, { pictureId }: ScheduledEvent): Promise<string | null> {
  const picture = pictureId && (await findPicture(context, pictureId));
  if (!picture) return null;
  const { default: sharp } = await import('sharp');
  const jpeg = await sharp(picture.content).flatten({ background: 'white' }).jpeg().toBuffer();
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`;
}

function detailsOf({ name, description, url, location, end }: ScheduledEvent): object {
  const text = plainText(description, LIMITS.description - url.length - 2);
  return {
    name: truncate(name, LIMITS.name),
    description: `${text}\n\n${url}`.trim(),
    entity_metadata: { location: truncate(location, LIMITS.location) },
    scheduled_end_time: end,
  };
}

export const scheduledEvent: Mirror<ScheduledEvent> = {
  kind: 'discord-scheduled-event',
  name: 'A scheduled event',

  async find(context, { url }) {
    const listed = await asBot<APIGuildScheduledEvent[]>(context, pathOf(context));
    const isIt = ({ creator_id, description }: APIGuildScheduledEvent) =>
      creator_id === context.settings.discord.clientId && description?.endsWith(url);
    return listed.find(isIt)?.id;
  },

  async create(context, event) {
    // Discord schedules nothing that has begun.
    if (isPast(context, event.start)) return null;
    const body = {
      ...detailsOf(event),
      scheduled_start_time: event.start,
      privacy_level: MEMBERS_ONLY,
      entity_type: AT_A_PLACE,
      image: (await coverOf(context, event)) ?? undefined,
    };
    return (await asBot<APIGuildScheduledEvent>(context, pathOf(context), { body })).id;
  },

  async update(context, id, event, before) {
    const isMoved = event.start !== before.start && !isPast(context, event.start);
    // Discord starts an event by itself, and moves no start into the past or out of it.
    if (isPast(context, event.start) !== isPast(context, before.start)) {
      await this.remove(context, id, before);
      return false;
    }
    const body = {
      ...detailsOf(event),
      scheduled_start_time: isMoved ? event.start : undefined,
      image: event.pictureId === before.pictureId ? undefined : await coverOf(context, event),
    };
    const edited = await asBot(context, pathOf(context, id), { method: 'PATCH', body }).catch(
      ifRefused(UNKNOWN_EVENT, FINISHED),
    );
    return edited !== null;
  },

  async remove(context, id, { end }) {
    // Discord has ended it by itself.
    if (isPast(context, end)) return;
    await asBot(context, pathOf(context, id), { method: 'DELETE' }).catch(
      ifRefused(UNKNOWN_EVENT, FINISHED),
    );
  },
};
