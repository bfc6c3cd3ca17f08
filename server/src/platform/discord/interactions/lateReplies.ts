import { and, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { fromNow, MINUTE, SECOND } from '../../../core/clock';
import { callDiscord } from '../../../core/discord/callDiscord';
import { DiscordError } from '../../../core/discord/DiscordError';
import { type Message, pingingNobody } from '../../../core/discord/messages';
import { enqueue } from '../../outbox/enqueue';
import { outboxMessages } from '../../outbox/tables';
import type { Context } from '../../plugin/context';
import type { Sender } from '../../plugin/feature';
import { isPassing, retrySoon } from '../bot';

export const LATE_REPLY = 'discord-reply';

const TOKEN_LIFE_MS = 15 * MINUTE;

const lateReply = z.object({ token: z.string(), body: z.unknown() });

/** Fills in the placeholder that an interaction got because its reply was not ready. */
export function queueLateReply(context: Context, token: string, message: Message): Promise<void> {
  return enqueue(context, { kind: LATE_REPLY, payload: { token, body: pingingNobody(message) } });
}

export const sendLateReply: Sender = async ({ settings }, { payload, attempt }) => {
  const { token, body } = lateReply.parse(payload);
  const { apiUrl, clientId } = settings.discord;
  const url = `${apiUrl}/webhooks/${clientId}/${encodeURIComponent(token)}/messages/@original`;
  try {
    await callDiscord(url, { from: settings.publicUrl, method: 'PATCH', body, waits: false });
    return { outcome: 'sent' };
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    // A reply that is only just late can overtake its placeholder.
    const isEarly = error.discordStatus === 404 && attempt === 1;
    if (isEarly) return { outcome: 'retry', error: error.message, afterMs: SECOND };
    if (isPassing(error)) return retrySoon(error, attempt);
    return { outcome: 'failed', error: error.message };
  }
};

/** They are private, and of no use once their token has lapsed. */
export async function forgetLateReplies(context: Context): Promise<void> {
  const { kind, createdAt } = outboxMessages;
  await context.db
    .delete(outboxMessages)
    .where(and(eq(kind, LATE_REPLY), lt(createdAt, fromNow(context, -TOKEN_LIFE_MS))));
}
