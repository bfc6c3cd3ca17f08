import type { Context } from '../plugin/context';

export type SendResult =
  | { outcome: 'sent' }
  | { outcome: 'retry'; error: string; afterMs?: number }
  | { outcome: 'failed'; error: string };

export interface Sending {
  /** As it was given to `enqueue`. */
  payload: unknown;
  /** Aborts at the time-out. */
  signal: AbortSignal;
  /** Whether a request to retry will be recorded as a failure. */
  isLastAttempt: boolean;
}

/** Runs outside any transaction, and may run twice for one message. A throw counts as a retry. */
export type Sender = (context: Context, sending: Sending) => Promise<SendResult>;
