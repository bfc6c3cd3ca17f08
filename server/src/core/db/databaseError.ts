import { DrizzleQueryError } from 'drizzle-orm';

interface DriverError extends Error {
  code?: string;
  constraint?: string;
}

/** The driver's own error. Drizzle's wrapper lists the query's values, which logs must not hold. */
export function driverError(error: unknown): DriverError {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  return cause instanceof Error ? cause : new Error(String(cause));
}

export function isUniqueViolation(error: unknown, constraint?: string): boolean {
  const cause = driverError(error);
  return cause.code === '23505' && (!constraint || cause.constraint === constraint);
}

/** A deadlock, or a row that another request added or removed first. Trying again settles it. */
export function isLostRace(error: unknown): boolean {
  return ['40001', '40P01', '23503', '23505'].includes(driverError(error).code ?? '');
}

export function isDatabaseAway(error: unknown): boolean {
  const { code = '', message } = driverError(error);
  return (
    /^(08...|57P0.|53300|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)$/.test(
      code,
    ) ||
    /connection terminated|not queryable|timeout exceeded when trying to connect/i.test(message)
  );
}
