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

/** A whole campus can share one address, so an address gets this many people's allowance. */
const PEOPLE_PER_ADDRESS = 20;

/** Counts each signed-in user apart, and visitors by address. */
export function rateLimitOf(context: Context): RateLimit {
  const perPerson = context.settings.requestsPerMinute;
  return {
    async counterOf(request) {
      const access = await readAccessCookie(context, request);
      if (!access) return `address ${request.ip}`;
      const isRoleSync = ROLE_SYNCS.has(request.routeOptions.config.operation?.id);
      return `${isRoleSync ? 'sync' : 'user'} ${access.userId}`;
    },
    perMinute(counter) {
      if (counter.startsWith('address')) return perPerson * PEOPLE_PER_ADDRESS;
      return counter.startsWith('sync') ? Math.ceil(perPerson / CALLS_PER_ROLE_SYNC) : perPerson;
    },
  };
}
