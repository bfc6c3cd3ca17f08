import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { readAccessCookie } from '../auth/cookies';
import { MINUTE, SECOND } from '../clock';
import type { Context } from '../context';
import { Failure } from './failure';

/** A whole campus can share one address, so an address gets this many people's allowance. */
const PEOPLE_PER_ADDRESS = 20;

/** Counts each signed-in user apart, and visitors by address. Each instance keeps its own count. */
export async function limitRate(api: FastifyInstance, context: Context): Promise<void> {
  const { requestsPerMinute } = context.settings;
  await api.register(rateLimit, { global: false });
  const limit = api.rateLimit({
    timeWindow: MINUTE,
    cache: 50_000,
    keyGenerator(request) {
      const access = readAccessCookie(context, request);
      return access ? `user ${access.userId}` : `address ${request.ip}`;
    },
    max: (_request, key) => requestsPerMinute * (key.startsWith('user') ? 1 : PEOPLE_PER_ADDRESS),
    errorResponseBuilder(_request, { ttl }) {
      const seconds = Math.ceil(ttl / SECOND);
      return new Failure(429, 'too_fast', `Too many requests. Try again in ${seconds} seconds.`);
    },
  });
  api.addHook('onRequest', limit);
}
