interface FailureDetails {
  /** The path of the refused field, as in `questions.0.label`. */
  field?: string;
  /** With `edit_conflict`: what someone else has saved meanwhile, by path. */
  conflicts?: Record<string, unknown>;
  /** Whatever else the call's description adds to its refusal. */
  [more: string]: unknown;
}

/** Every failed call throws one. Its status is 0 when the server could not be reached. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: FailureDetails = {},
  ) {
    super(message);
  }

  /** The name that the API, and so the generated error types, give the message. */
  get error(): string {
    return this.message;
  }

  /** Whether the same call may work when it is tried again. */
  get isTransient(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  static offline(): ApiError {
    return new ApiError(0, 'offline', "Can't reach the server. Check your connection.");
  }

  /** A write was sent and asked after, and no answer came. */
  static unconfirmed(): ApiError {
    return new ApiError(
      0,
      'unconfirmed',
      "Can't reach the server, so this may or may not have gone through. Trying again will not do it twice.",
    );
  }

  static async from(response: Response): Promise<ApiError> {
    const body: ({ error?: unknown; code?: unknown } & FailureDetails) | null = await response
      .clone()
      .json()
      .catch(() => null);
    const statusText = response.statusText || `The server answered ${response.status}.`;
    const { code, error, ...details } = body ?? {};
    return new ApiError(
      response.status,
      typeof code === 'string' ? code : 'unknown',
      typeof error === 'string' ? error : statusText,
      details,
    );
  }
}
