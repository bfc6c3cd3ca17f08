/** A sentence for the user: what was being tried, if given, and then why it failed. */
export function describeError(error: unknown, attempt?: string): string {
  const cause = error instanceof Error ? error.message : error;
  if (typeof cause !== 'string' || !cause) return attempt ?? 'An unexpected error occurred';
  if (!attempt) return cause;
  return attempt.endsWith('.') ? `${attempt} ${cause}` : `${attempt}: ${cause}`;
}
