import type { Logger } from 'pino';
import { systemClock } from '../../core/clock';
import type { Connection } from '../../core/db/connection';
import { systemRandom } from '../../core/random';
import type { Settings } from '../../core/settings/settings';
import { type Context, createContext } from '../../platform/plugin/context';
import { features } from '../features';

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
