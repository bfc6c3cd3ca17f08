import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { MINUTE, SECOND } from '../../../core/clock';
import { PERMISSIONS } from '../../../platform/discord/permissions';
import { APPLICATION } from './accounts';
import type { Channel, Guild, PostedMessage } from './guild';
import { commandsBody, messageBody, scheduledEventBody } from './limits';
import type { StandIn } from './standIn';

const WRITES_PER_WINDOW = 5;
const WINDOW_MS = 5 * SECOND;
const NONCE_KEPT_MS = 3 * MINUTE;
const TOKEN_LIFE_MS = 15 * MINUTE;
const MAX_SCHEDULED_EVENTS = 100;
const FORUM = 15;

interface InChannel {
  Params: { channel: string; id: string };
}

/** Discord's way of saying no. */
class Refused extends Error {
  constructor(
    readonly status: number,
    readonly body: { code: number; message: string; retry_after?: number },
  ) {
    super(body.message);
  }
}

function refused(status: number, code: number, message: string): Refused {
  return new Refused(status, { code, message });
}

function valid<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const { data, error } = schema.safeParse(body);
  if (error) throw refused(400, 50035, `Invalid Form Body: ${z.prettifyError(error)}`);
  return data;
}

export function answerRefusals(api: FastifyInstance): void {
  api.setErrorHandler((error, _request, reply) => {
    if (!(error instanceof Refused)) throw error;
    return reply.code(error.status).send(error.body);
  });
}

function describeMessage({ id, content = '', embeds, components }: PostedMessage): object {
  return { id, author: { id: APPLICATION.clientId, bot: true }, content, embeds, components };
}

export function serveChannels(api: FastifyInstance, standIn: StandIn): void {
  const { guild, clock } = standIn;
  const writes = new Map<string, number[]>();

  function enter(id: string, ...needs: (keyof typeof PERMISSIONS)[]): Channel {
    const channel = guild.channels.get(id);
    if (!channel) throw refused(404, 10003, 'Unknown Channel');
    if (channel.recipientId) return channel;
    const held = guild.botPermissions & ~channel.denied;
    if (!(held & PERMISSIONS['View Channel'])) throw refused(403, 50001, 'Missing Access');
    if (needs.every((name) => held & PERMISSIONS[name])) return channel;
    throw refused(403, 50013, 'Missing Permissions');
  }

  function countWrite(route: string): void {
    const now = clock.now().getTime();
    const recent = (writes.get(route) ?? []).filter((time) => time > now - WINDOW_MS);
    if (recent.length < WRITES_PER_WINDOW) return void writes.set(route, [...recent, now]);
    guild.rateLimitsHit++;
    const retry_after = (Math.min(...recent) + WINDOW_MS - now) / SECOND;
    throw new Refused(429, { code: 0, message: 'You are being rate limited.', retry_after });
  }

  function messagesIn(id: string): PostedMessage[] {
    return guild.messages.filter(({ channelId, token }) => channelId === id && !token);
  }

  function find({ channel, id }: InChannel['Params']): PostedMessage {
    enter(channel);
    const message = messagesIn(channel).find((one) => one.id === id);
    if (!message) throw refused(404, 10008, 'Unknown Message');
    return message;
  }

  api.get<InChannel>('/channels/:channel', async ({ params }) => {
    const { name, type, denied } = enter(params.channel);
    const permission_overwrites = [{ id: APPLICATION.guildId, allow: '0', deny: String(denied) }];
    return { id: params.channel, guild_id: APPLICATION.guildId, name, type, permission_overwrites };
  });

  api.get<InChannel>('/channels/:channel/messages', async ({ params }) => {
    enter(params.channel, 'Read Message History');
    return messagesIn(params.channel).slice(-100).reverse().map(describeMessage);
  });

  api.post<InChannel>('/channels/:channel/messages', async ({ params: { channel }, body }) => {
    const { recipientId, type } = enter(channel, 'Send Messages', 'Embed Links');
    if (type === FORUM) throw refused(400, 50008, 'Cannot send messages in a non-text channel');
    const recipient = standIn.accounts.get(recipientId ?? '');
    if (recipient?.roleIds === null) throw refused(403, 50278, 'No mutual guilds');
    if (recipient?.refusesDirectMessages) {
      throw refused(403, 50007, 'Cannot send messages to this user');
    }
    const message = valid(messageBody, body);
    countWrite(`post ${channel}`);
    const earlier = messagesIn(channel).find(
      ({ nonce, postedAt }) =>
        nonce === message.nonce && clock.now().getTime() - postedAt.getTime() < NONCE_KEPT_MS,
    );
    if (earlier && message.enforce_nonce) return describeMessage(earlier);
    const posted = {
      ...message,
      id: guild.nextId(),
      channelId: channel,
      postedAt: clock.now(),
      edits: 0,
    };
    guild.messages.push(posted);
    return describeMessage(posted);
  });

  api.patch<InChannel>('/channels/:channel/messages/:id', async ({ params, body }) => {
    const message = find(params);
    const { content, embeds, components } = message;
    const edited = valid(messageBody, { content, embeds, components, ...Object(body) });
    countWrite(`edit ${params.channel}`);
    // An edit that is silent on mentions allows them all again.
    Object.assign(message, { allowed_mentions: undefined }, edited, { edits: message.edits + 1 });
    return describeMessage(message);
  });

  api.delete<InChannel>('/channels/:channel/messages/:id', async ({ params }, reply) => {
    guild.messages.splice(guild.messages.indexOf(find(params)), 1);
    return reply.code(204).send();
  });

  api.post('/users/@me/channels', async ({ body }) => {
    const recipientId = valid(z.object({ recipient_id: z.string() }), body).recipient_id;
    const known = [...guild.channels].find(([, channel]) => channel.recipientId === recipientId);
    const id = known?.[0] ?? guild.nextId();
    guild.channels.set(id, { name: 'direct', type: 1, denied: 0n, recipientId });
    return { id, type: 1 };
  });
}

export function serveScheduledEvents(api: FastifyInstance, { guild, clock }: StandIn): void {
  type Scheduled = Guild['scheduledEvents'][number];
  const PATH = '/guilds/:guild/scheduled-events';
  const isPast = (instant: string): boolean => new Date(instant) <= clock.now();
  const unfinished = () => guild.scheduledEvents.filter((one) => !isPast(one.scheduled_end_time));

  function checked(fields: object, before?: Scheduled): Scheduled {
    if (!(guild.botPermissions & PERMISSIONS['Create Events'])) {
      throw refused(403, 50013, 'Missing Permissions');
    }
    const event = valid(scheduledEventBody, { ...before, ...fields });
    const { scheduled_start_time: start, scheduled_end_time: end } = event;
    const isTooLate = isPast(start) || (before && isPast(before.scheduled_start_time));
    if (end <= start || ('scheduled_start_time' in fields && isTooLate)) {
      throw refused(400, 50035, 'Invalid Form Body: cannot schedule an event in the past');
    }
    return { ...event, id: before?.id ?? guild.nextId() };
  }

  function find(id: string): Scheduled {
    const event = guild.scheduledEvents.find((one) => one.id === id);
    if (!event) throw refused(404, 10070, 'Unknown Guild Scheduled Event');
    if (isPast(event.scheduled_end_time))
      throw refused(400, 180000, 'Cannot update a finished event');
    return event;
  }

  api.get(PATH, async () =>
    unfinished().map((one) => ({ ...one, creator_id: APPLICATION.clientId })),
  );

  api.post(PATH, async ({ body }) => {
    const event = checked(Object(body));
    if (unfinished().length >= MAX_SCHEDULED_EVENTS) {
      throw refused(400, 30038, 'Maximum number of uncompleted guild scheduled events reached');
    }
    guild.scheduledEvents.push(event);
    return event;
  });

  api.patch<InChannel>(`${PATH}/:id`, async ({ params, body }) => {
    const event = find(params.id);
    return Object.assign(event, checked(Object(body), event));
  });

  api.delete<InChannel>(`${PATH}/:id`, async ({ params }, reply) => {
    guild.scheduledEvents.splice(guild.scheduledEvents.indexOf(find(params.id)), 1);
    return reply.code(204).send();
  });
}

export function serveCommands(api: FastifyInstance, { guild }: StandIn): void {
  const path = `/applications/${APPLICATION.clientId}/guilds/:guild/commands`;
  api.get(path, async () => guild.commands);
  api.put(path, async ({ body }) => {
    guild.commands = valid(commandsBody, body);
    return guild.commands;
  });
}

/** An interaction's token is all the authority that this call needs. */
export function serveLateReplies(api: FastifyInstance, { guild, clock }: StandIn): void {
  const path = `/webhooks/${APPLICATION.clientId}/:token/messages/@original`;
  api.patch<{ Params: { token: string } }>(path, async ({ params, body }) => {
    const reply = guild.messages.find(({ token }) => token === params.token);
    if (!reply) throw refused(404, 10015, 'Unknown Webhook');
    if (clock.now().getTime() - reply.postedAt.getTime() > TOKEN_LIFE_MS) {
      throw refused(401, 50027, 'Invalid Webhook Token');
    }
    return describeMessage(Object.assign(reply, { content: undefined }, valid(messageBody, body)));
  });
}
