import { INBOX_PATH } from '@guildhall/rules/common/notifications';
import type { APIChannel } from 'discord-api-types/v10';
import { and, eq, not } from 'drizzle-orm';
import { z } from 'zod';
import { DAY, fromNow, MINUTE, SECOND } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { DiscordError } from '../../core/discord/DiscordError';
import { type Button, button, pingingNobody } from '../../core/discord/messages';
import { conflict } from '../../core/http/failure';
import { users } from '../accounts/tables';
import type { User } from '../accounts/user';
import { publishChange } from '../live/publishChange';
import { notify } from '../notifications/notify';
import { inboxEntries, notifications } from '../notifications/tables';
import { enqueue } from '../outbox/enqueue';
import type { BotAction } from '../plugin/bot';
import type { Context } from '../plugin/context';
import type { Sender } from '../plugin/feature';
import type { Schemas } from '../plugin/handlers';
import { asBot, hasBot, isPassing, postedOnce } from './bot';
import { plainText } from './markdown';
import { findOwnMessage } from './mirrors/channelMessage';
import { directMessageChoices as choices } from './tables';

export const DIRECT_MESSAGE = 'discord-direct-message';

const TOPIC = 'direct-messages';
/** Discord limits a bot that opens many conversations quickly. */
const PACE_MS = SECOND;
/** Discord promises only "a few minutes". */
const NONCE_TRUSTED_MS = MINUTE;
/** The person has closed their messages, blocked the bot or left the server. */
const UNREACHABLE = [50007, 50278];

const queued = z.object({ notificationId: z.number(), userId: z.number() });

export async function readDirectMessages(
  { db, settings }: Context,
  user: User,
): Promise<Schemas['DirectMessages']> {
  const [choice] = await db.select().from(choices).where(eq(choices.userId, user.id));
  return {
    available: hasBot(settings),
    enabled: choice?.wasRefused === false,
    was_refused: choice?.wasRefused === true,
  };
}

export async function chooseDirectMessages(tx: Context, user: User, on: boolean): Promise<void> {
  await publishChange(tx, TOPIC, { to: [user.id] });
  if (!on) {
    await tx.db.delete(choices).where(eq(choices.userId, user.id));
    return;
  }
  if (!hasBot(tx.settings)) throw conflict('no_bot', 'The club has not set up its Discord bot.');
  const turnedOn = await tx.db
    .insert(choices)
    .values({ userId: user.id })
    .onConflictDoUpdate({
      target: choices.userId,
      set: { wasRefused: false },
      setWhere: eq(choices.wasRefused, true),
    })
    .returning();
  if (turnedOn.length === 0) return;
  // Only sending one shows whether they can be reached. A restless switch sends one a minute.
  await notify(tx, {
    to: [user.id],
    topic: 'general',
    title: 'Direct messages are on',
    message: `Your reminders and waitlist news from ${tx.settings.clubName} now also come by Discord.`,
    url: '/user/notifications',
    dedupeKey: `${TOPIC} ${user.id} ${Math.floor(tx.clock.now().getTime() / MINUTE)}`,
    urgency: 'low',
    ignorePreferences: true,
  });
}

/** For a reply in Discord, so that nobody needs the site to turn them on or off. */
export async function directMessagesButton(context: Context, user: User): Promise<Button> {
  return (await readDirectMessages(context, user)).enabled
    ? button('Stop direct messages', `${TOPIC}:off`, 'secondary')
    : button('Remind me by direct message', `${TOPIC}:on`, 'secondary');
}

export const directMessageActions: Record<string, BotAction> = {
  [TOPIC]: {
    access: 'user',
    whileSuspended: true,
    async run(tx, { user, argument }) {
      const isOn = argument === 'on';
      await chooseDirectMessages(tx, user, isOn);
      return { content: `Direct messages are ${isOn ? 'on. Use /mine to stop them' : 'off'}.` };
    },
  },
};

/** For each who got the notification and has asked for them. */
export async function queueDirectMessages(tx: Context, notificationId: number): Promise<void> {
  if (!hasBot(tx.settings)) return;
  const readers = await tx.db
    .select({ userId: choices.userId })
    .from(inboxEntries)
    .innerJoin(choices, eq(choices.userId, inboxEntries.userId))
    .where(and(eq(inboxEntries.notificationId, notificationId), not(choices.wasRefused)));
  await enqueue(
    tx,
    readers.map(({ userId }, index) => ({
      kind: DIRECT_MESSAGE,
      payload: { notificationId, userId },
      dueAt: fromNow(tx, index * PACE_MS),
    })),
  );
}

async function openChannel(context: Context, userId: number, discordId: string): Promise<string> {
  const body = { recipient_id: discordId };
  const { id } = await asBot<APIChannel>(context, '/users/@me/channels', { body });
  await context.db.update(choices).set({ channelId: id }).where(eq(choices.userId, userId));
  return id;
}

async function post(
  context: Context,
  channelId: string,
  notice: typeof notifications.$inferSelect,
  isRepeat: boolean,
): Promise<void> {
  const { createdAt } = notice;
  const embed = {
    title: plainText(notice.title, 256),
    description: plainText(notice.message, 4096),
    url: new URL(notice.url ?? INBOX_PATH, context.settings.publicUrl).href,
    timestamp: createdAt.toISOString(),
  };
  if (isRepeat && createdAt < fromNow(context, -NONCE_TRUSTED_MS)) {
    const earlier = await findOwnMessage(
      context,
      channelId,
      ({ title, timestamp = '' }) =>
        title === embed.title && Date.parse(timestamp) === createdAt.getTime(),
    );
    if (earlier) return;
  }
  const once = postedOnce(context, `${channelId} ${notice.id}`);
  const body = { ...pingingNobody({ embeds: [embed] }), ...once };
  await asBot(context, `/channels/${channelId}/messages`, { body });
}

async function stopSending(tx: Context, userId: number): Promise<void> {
  const stopped = await tx.db
    .update(choices)
    .set({ wasRefused: true })
    .where(and(eq(choices.userId, userId), not(choices.wasRefused)))
    .returning();
  if (stopped.length === 0) return;
  await publishChange(tx, TOPIC, { to: [userId] });
  await notify(tx, {
    to: [userId],
    topic: 'general',
    title: 'Discord would not deliver a message to you',
    message: "Allow direct messages from the club's server in Discord, then turn them on again.",
    url: '/user/notifications',
    ignorePreferences: true,
  });
}

export const sendDirectMessage: Sender = async (context, { payload, attempt }) => {
  const { notificationId, userId } = queued.parse(payload);
  const [found] = await context.db
    .select({ notice: notifications, discordId: users.discordId, channelId: choices.channelId })
    .from(choices)
    .innerJoin(users, eq(users.id, choices.userId))
    .innerJoin(notifications, eq(notifications.id, notificationId))
    .where(and(eq(choices.userId, userId), not(choices.wasRefused)));
  if (!found) return { outcome: 'failed', error: 'They no longer want direct messages.' };
  if (found.notice.createdAt < fromNow(context, -DAY)) {
    return { outcome: 'failed', error: 'It is no longer news.' };
  }

  try {
    const channelId = found.channelId ?? (await openChannel(context, userId, found.discordId));
    await post(context, channelId, found.notice, attempt > 1);
    return { outcome: 'sent' };
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    if (UNREACHABLE.includes(error.discordCode ?? 0)) {
      await transaction(context, (tx) => stopSending(tx, userId));
    }
    if (!isPassing(error)) return { outcome: 'failed', error: error.message };
    return { outcome: 'retry', error: error.message, afterMs: error.retryAfterMs };
  }
};
