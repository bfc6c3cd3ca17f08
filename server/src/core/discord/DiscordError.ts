import { Failure } from '../http/failure';

/** Discord gave no usable answer. `discordStatus` is 0 when it could not be reached. */
export class DiscordError extends Failure {
  constructor(
    message: string,
    readonly discordStatus: number,
    readonly discordCode?: number,
  ) {
    super(502, 'discord_failed', message);
  }
}
