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

export class DatabaseBusy extends Error {
  constructor() {
    super('The database did not come free in time.');
  }
}

/** The connection is lost, or cannot be trusted: a query on it may still be running. */
export function isDatabaseAway(error: unknown): boolean {
  const { code = '', message } = driverError(error);
  return (
    /^(08...|57P0.|25P03|53300|E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH))$/.test(
      code,
    ) ||
    (!code &&
      /connection terminated|not queryable|timeout exceeded when trying to connect|query read timeout/i.test(
        message,
      ))
  );
}

/** A query or a wait for a lock ran past its deadline. */
export function isDatabaseBusy(error: unknown): boolean {
  const cause = driverError(error);
  return cause instanceof DatabaseBusy || ['57014', '55P03'].includes(cause.code ?? '');
}

/** The embedded database, like many hosted ones, turns read-only when its disk is nearly full. */
export function isStorageFull(error: unknown): boolean {
  return ['25006', '53100', 'ENOSPC', 'EDQUOT'].includes(driverError(error).code ?? '');
}
