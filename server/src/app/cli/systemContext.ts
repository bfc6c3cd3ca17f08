import type { Logger } from 'pino';
import { systemClock } from '../clock';
import { type Context, createContext } from '../context';
import type { Connection } from '../db/connection';
import { features } from '../features';
import { systemRandom } from '../random';
import type { Settings } from '../settings/settings';

/** A context with the real clock and real chance. */
export function systemContext(
  connection: Connection,
  settings: Settings,
  log: Logger,
): Promise<Context> {
  return createContext(connection, {
    settings,
    log,
    features,
    clock: systemClock,
    random: systemRandom,
  });
}
