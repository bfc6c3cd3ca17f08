import { DiscordError } from '../../discord/DiscordError';
import { Failure } from '../../http/failure';

/** For `.catch`: passes Discord's reason on to the caller. */
export function explainDiscordFailure(error: unknown): never {
  if (!(error instanceof DiscordError)) throw error;
  throw new Failure(502, 'discord_unavailable', error.message);
}
