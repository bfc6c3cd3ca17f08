import type { FastifyRequest } from 'fastify';
import type { RateLimit } from '../core/http/api';
import { readAccessCookie } from '../platform/auth/cookies';
import type { Context } from '../platform/plugin/context';
import type { OperationId } from '../platform/plugin/handlers';

/** Each of these spends the bot's allowance at Discord, which every login needs too. */
const ROLE_SYNCS = new Set<string | undefined>([
  'syncDiscordRoles',
  'syncAllDiscordRoles',
] satisfies OperationId[]);

const CALLS_PER_ROLE_SYNC = 100;

const REPORTS = new Set<string | undefined>([
  'reportReleaseHealth',
  'reportReleaseFailure',
] satisfies OperationId[]);

const CALLS_PER_REPORT = 20;

/** A whole campus can share one address, so an address gets this many people's allowance. */
const PEOPLE_PER_ADDRESS = 20;

/** A page comes with a dozen files. */
const FILES_PER_CALL = 5;

function kindOf({
  routeOptions: { url = '', config },
}: FastifyRequest): 'pictures' | 'files' | 'syncs' | 'reports' | 'calls' {
  if (url.startsWith('/media/')) return 'pictures';
  if (!url.startsWith('/v1/')) return 'files';
  if (REPORTS.has(config.operation?.id)) return 'reports';
  return ROLE_SYNCS.has(config.operation?.id) ? 'syncs' : 'calls';
}

/** Counts each signed-in user apart, and visitors by address. */
export function rateLimitOf(context: Context): RateLimit {
  const calls = context.settings.requestsPerMinute;
  return {
    async counterOf(request) {
      const access = await readAccessCookie(context, request);
      return `${kindOf(request)} ${access ? `user ${access.userId}` : `address ${request.ip}`}`;
    },
    perMinute(counter) {
      const [kind, who] = counter.split(' ');
      // A picture may have to be drawn, so an address gets no more of them than a person.
      if (kind === 'pictures') return calls;
      if (kind === 'syncs') return Math.ceil(calls / CALLS_PER_ROLE_SYNC);
      const people = who === 'address' ? PEOPLE_PER_ADDRESS : 1;
      if (kind === 'reports') return Math.ceil(calls / CALLS_PER_REPORT) * people;
      return calls * people * (kind === 'files' ? FILES_PER_CALL : 1);
    },
  };
}
