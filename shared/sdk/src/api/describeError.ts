import { ApiError } from './ApiError';

/** A sentence for the user: what was being tried, if given, and then why it failed. */
export function describeError(error: unknown, attempt?: string): string {
  const cause = error instanceof Error ? error.message : error;
  if (typeof cause !== 'string' || !cause) return attempt ?? 'An unexpected error occurred';
  // "Failed to save" would not be true of a write that may have worked.
  if (!attempt || (error instanceof ApiError && error.code === 'unconfirmed')) return cause;
  return attempt.endsWith('.') ? `${attempt} ${cause}` : `${attempt}: ${cause}`;
}
