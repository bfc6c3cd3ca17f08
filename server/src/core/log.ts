import { type DestinationStream, type Logger, pino, stdSerializers, stdTimeFunctions } from 'pino';
import { driverError } from './db/databaseError';

/** One JSON object a line. Errors keep their message and stack, and lose a query's values. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  const serializers = {
    err(error: unknown): object {
      const { type, message, stack, code } = stdSerializers.err(driverError(error));
      return { type, message, code, stack };
    },
  };
  return pino({ level, serializers, timestamp: stdTimeFunctions.isoTime }, destination);
}
