import { eq, ne } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import { callDiscord } from '../../core/discord/callDiscord';
import { DiscordError } from '../../core/discord/DiscordError';
import { enqueue } from '../outbox/enqueue';
import type { Context } from '../plugin/context';
import type { Sender } from '../plugin/feature';
import { tellAdmins } from './bot';
import { plainText } from './markdown';
import { deadWebhooks } from './tables';

export const ANNOUNCEMENT = 'discord-announcement';

export const REPLACE_WEBHOOK = 'Make a new one, and put its URL in DISCORD_WEBHOOK_URL.';

const NEEDS_THREAD = 220001;

interface Announcement {
  /** Plain text: what Discord would read as formatting is escaped. */
  title: string;
  message: string;
  /** A path of this site. */
  url: string;
  dedupeKey: string;
}

/** Posts to the club's Discord channel, if it has a webhook, and pings nobody. */
export async function announce(tx: Context, announcement: Announcement): Promise<void> {
  if (!tx.settings.discord.webhookUrl) return;
  const embed = {
    title: plainText(announcement.title, 256),
    description: plainText(announcement.message, 2048),
    url: tx.settings.publicUrl + announcement.url,
  };
  await enqueue(tx, {
    kind: ANNOUNCEMENT,
    dedupeKey: `${ANNOUNCEMENT} ${announcement.dedupeKey}`,
    payload: { embeds: [embed], allowed_mentions: { parse: [] } },
  });
}

/** Deleted, or its token was reset. */
function isGone({ discordStatus }: DiscordError): boolean {
  return discordStatus === 404 || discordStatus === 401;
}

function adviceOn(error: DiscordError): string {
  if (isGone(error)) return `The webhook no longer exists. ${REPLACE_WEBHOOK}`;
  if (error.discordCode === NEEDS_THREAD) {
    return "The webhook belongs to a forum. Use a text channel's, or add ?thread_id= and a post's id to DISCORD_WEBHOOK_URL.";
  }
  return error.message;
}

function webhookDigest({ settings, signer }: Context): string {
  return signer.digest('webhook', settings.discord.webhookUrl ?? '');
}

export async function isWebhookDead(context: Context): Promise<boolean> {
  const isThisOne = eq(deadWebhooks.digest, webhookDigest(context));
  return (await context.db.$count(deadWebhooks, isThisOne)) > 0;
}

export const postAnnouncement: Sender = async (context, { payload, isLastAttempt }) => {
  const { settings, log } = context;
  if (!settings.discord.webhookUrl) return { outcome: 'failed', error: 'No webhook is set.' };
  const digest = webhookDigest(context);
  const url = new URL(settings.discord.webhookUrl);
  // Without this, Discord accepts a message before it knows whether it can post it.
  url.searchParams.set('wait', 'true');

  try {
    if (await isWebhookDead(context)) throw new DiscordError('The webhook is gone.', 404);
    await callDiscord(url.href, { from: settings.publicUrl, body: payload, waits: false });
    return { outcome: 'sent' };
  } catch (error) {
    if (!(error instanceof DiscordError)) throw error;
    if (!error.isRefusal && !isLastAttempt) {
      return { outcome: 'retry', error: error.message, afterMs: error.retryAfterMs };
    }
    log.warn({ reason: adviceOn(error) }, 'An announcement did not reach Discord');
    await transaction(context, async (tx) => {
      if (isGone(error)) {
        await tx.db.delete(deadWebhooks).where(ne(deadWebhooks.digest, digest));
        await tx.db.insert(deadWebhooks).values({ digest }).onConflictDoNothing();
      }
      await tellAdmins(tx, 'An announcement did not reach Discord', adviceOn(error));
    });
    return { outcome: 'failed', error: error.message };
  }
};
