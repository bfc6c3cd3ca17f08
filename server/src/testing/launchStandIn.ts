import Fastify from 'fastify';
import { createStandIn, type StandIn, serveStandIn } from '../app/demo/standIn/standIn';
import type { Clock } from '../core/clock';

export interface RunningStandIn extends StandIn {
  url: string;
  close(): Promise<void>;
}

/** The stand-in Discord on a port of its own, as the real one is on a host of its own. */
export async function launchStandIn(clock?: Clock): Promise<RunningStandIn> {
  const standIn = createStandIn(clock);
  const app = Fastify({ forceCloseConnections: true });
  await serveStandIn(app, standIn);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  return Object.assign(standIn, { url, close: () => app.close() });
}
