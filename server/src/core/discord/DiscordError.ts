import { Failure } from '../http/failure';

/** Discord gave no usable answer. `discordStatus` is 0 when it could not be reached. */
export class DiscordError extends Failure {
  readonly discordCode?: number;
  readonly retryAfterMs?: number;
  /** The request never reached Discord, so the status says nothing about the club's settings. */
  readonly isBlocked: boolean;

  constructor(
    message: string,
    readonly discordStatus: number,
    details: { code?: number; retryAfterMs?: number; isBlocked?: boolean } = {},
  ) {
    super(502, 'discord_failed', message);
    this.discordCode = details.code;
    this.retryAfterMs = details.retryAfterMs;
    this.isBlocked = details.isBlocked ?? false;
  }

  /** Discord understood and said no, so trying again would not help. */
  get isRefusal(): boolean {
    const status = this.discordStatus;
    return status >= 400 && status < 500 && status !== 429 && !this.isBlocked;
  }
}
