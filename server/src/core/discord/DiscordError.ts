/** Discord gave no usable answer. `status` is 0 when it could not be reached. */
export class DiscordError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code?: number,
  ) {
    super(message);
  }
}
