import { MINUTE } from '../clock';
import { DiscordError } from './DiscordError';

const ASKS_PER_MINUTE = 10;

/**
 * For a question that members set off at will. It spends the bot's allowance, so each of them gets
 * a few a minute, and none is put while Discord has asked for a pause.
 */
export function rationed<Answer>(
  ask: (discordId: string) => Promise<Answer>,
): (discordId: string) => Promise<Answer> {
  const asked = new Map<string, number>();
  let countedSince = 0;
  let pausedUntil = 0;

  return async (discordId) => {
    const now = performance.now();
    if (now - countedSince > MINUTE) {
      asked.clear();
      countedSince = now;
    }
    const count = (asked.get(discordId) ?? 0) + 1;
    asked.set(discordId, count);
    if (count > ASKS_PER_MINUTE || now < pausedUntil) {
      throw new DiscordError('Discord has been asked too often.', 429);
    }
    return ask(discordId).catch((error) => {
      if (error instanceof DiscordError && (error.discordStatus === 429 || error.isBlocked)) {
        pausedUntil = performance.now() + (error.retryAfterMs ?? MINUTE);
      }
      throw error;
    });
  };
}
