import type { Refusal } from '@guildhall/rules/common/access';
import type { components } from '../api/schema.gen';

/** A refusal that the caller gets as `{error, code}`. Thrown in a transaction, it rolls that back. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** Goes into the answer too. */
    readonly details: Omit<components['schemas']['Failure'], 'error' | 'code'> = {},
  ) {
    super(message);
  }
}

/** With `field`, a form shows it there, and puts the label where the message starts with that path. */
export function badRequest(code: string, message: string, field?: string): Failure {
  return new Failure(400, code, message, { field });
}

/** Always the code `forbidden`, which tells clients that a new CSRF token would not help. */
export function forbidden(message: string): Failure {
  return new Failure(403, 'forbidden', message);
}

export function notFound(code: string, message: string): Failure {
  return new Failure(404, code, message);
}

export function conflict(code: string, message: string, field?: string): Failure {
  return new Failure(409, code, message, { field });
}

/** Throws what a club rule answered, if it refused. */
export function enforce(refusal: Refusal | null, status = 409): void {
  if (refusal) throw new Failure(status, refusal.code, refusal.message);
}
