import { SECOND, today } from '../../core/clock';
import { callDiscord, type DiscordCall } from '../../core/discord/callDiscord';
import { DiscordError } from '../../core/discord/DiscordError';
import { DISCORD_LIMITS } from '../../core/discord/messages';
import type { Settings } from '../../core/settings/settings';
import { adminIds } from '../accounts/user';
import { notify } from '../notifications/notify';
import type { Context } from '../plugin/context';
import type { SendResult } from '../plugin/feature';

const FIRST_RETRY_MS = 5 * SECOND;

/** Too many edits of old messages, and direct messages opened too fast. Both pass by themselves. */
const QUOTAS = [30046, 40003];

/** Either of its settings wakes the bot. Without them it only reads roles. */
export function hasBot({ discord }: Settings): boolean {
  return Boolean(discord.eventsChannelId || discord.publicKey);
}

/** One call with the bot's token. It never waits for a rate limit: the outbox does. */
export function asBot<Body>(
  { settings }: { settings: Settings },
  path: string,
  call?: Pick<DiscordCall, 'method' | 'body'>,
): Promise<Body> {
  return callDiscord<Body>(settings.discord.apiUrl + path, {
    ...call,
    from: settings.publicUrl,
    authorization: `Bot ${settings.discord.botToken}`,
    waits: false,
  });
}

/** For a `catch`: null if Discord refused with one of these codes or, given none, at all. */
export function ifRefused(...codes: number[]): (error: unknown) => null {
  return (error) => {
    if (!(error instanceof DiscordError) || isPassing(error)) throw error;
    if (codes.length > 0 && !codes.includes(error.discordCode ?? 0)) throw error;
    return null;
  };
}

/** Whether trying again may help. */
export function isPassing(error: DiscordError): boolean {
  return !error.isRefusal || QUOTAS.includes(error.discordCode ?? 0);
}

/** For what someone is watching: sooner than the outbox would, unless Discord has set a limit. */
export function retrySoon(error: DiscordError, attempt: number): SendResult {
  const isOutage = error.discordStatus === 0 || error.discordStatus >= 500;
  const backOff = isOutage ? FIRST_RETRY_MS * 2 ** (attempt - 1) : undefined;
  return { outcome: 'retry', error: error.message, afterMs: error.retryAfterMs ?? backOff };
}

/** For a few minutes, Discord answers a second post with the same nonce with the first. */
export function postedOnce({ signer }: Context, what: string): object {
  const nonce = signer.digest('nonce', what).slice(0, DISCORD_LIMITS.nonce);
  return { nonce, enforce_nonce: true };
}

/** Once a day for each cause. */
export async function tellAdmins(tx: Context, title: string, advice: string): Promise<void> {
  await notify(tx, {
    to: await adminIds(tx),
    topic: 'general',
    title,
    message: advice,
    dedupeKey: `discord ${today(tx)} ${tx.signer.digest(title, advice)}`,
    ignorePreferences: true,
  });
}
