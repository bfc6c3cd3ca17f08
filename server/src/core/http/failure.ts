import type { Refusal } from '@guildhall/rules/common/access';

/** A refusal that the caller gets as `{error, code}`. Thrown in a transaction, it rolls that back. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function badRequest(code: string, message: string): Failure {
  return new Failure(400, code, message);
}

/** Always the code `forbidden`, which tells clients that a new CSRF token would not help. */
export function forbidden(message: string): Failure {
  return new Failure(403, 'forbidden', message);
}

export function notFound(code: string, message: string): Failure {
  return new Failure(404, code, message);
}

export function conflict(code: string, message: string): Failure {
  return new Failure(409, code, message);
}

/** Throws what a club rule answered, if it refused. */
export function enforce(refusal: Refusal | null, status = 409): void {
  if (refusal) throw new Failure(status, refusal.code, refusal.message);
}
