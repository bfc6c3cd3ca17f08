import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readAccessCookie } from '../../platform/auth/cookies';
import type { Context } from '../../platform/plugin/context';
import type { OperationId } from '../../platform/plugin/handlers';
import { MINUTE, SECOND } from '../clock';
import { Failure } from './failure';

/** Each of these spends the bot's allowance at Discord, which every login needs too. */
const ROLE_SYNCS = new Set<string | undefined>([
  'syncDiscordRoles',
  'syncAllDiscordRoles',
] satisfies OperationId[]);

const CALLS_PER_ROLE_SYNC = 100;

/** A whole campus can share one address, so an address gets this many people's allowance. */
const PEOPLE_PER_ADDRESS = 20;

function counterOf(context: Context, request: FastifyRequest): string {
  const access = readAccessCookie(context, request);
  if (!access) return `address ${request.ip}`;
  const isRoleSync = ROLE_SYNCS.has(request.routeOptions.config.operation?.id);
  return `${isRoleSync ? 'sync' : 'user'} ${access.userId}`;
}

function allowance(counter: string, perPerson: number): number {
  if (counter.startsWith('address')) return perPerson * PEOPLE_PER_ADDRESS;
  return counter.startsWith('sync') ? Math.ceil(perPerson / CALLS_PER_ROLE_SYNC) : perPerson;
}

/** Counts each signed-in user apart, and visitors by address. Each instance keeps its own count. */
export async function limitRate(api: FastifyInstance, context: Context): Promise<void> {
  const { requestsPerMinute } = context.settings;
  await api.register(rateLimit, { global: false });
  const limit = api.rateLimit({
    timeWindow: MINUTE,
    cache: 50_000,
    keyGenerator: (request) => counterOf(context, request),
    max: (_request, counter) => allowance(counter, requestsPerMinute),
    errorResponseBuilder(_request, { ttl }) {
      const seconds = Math.ceil(ttl / SECOND);
      return new Failure(429, 'too_fast', `Too many requests. Try again in ${seconds} seconds.`);
    },
  });
  api.addHook('onRequest', limit);
}
