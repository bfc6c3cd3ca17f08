import { type BootData, matchRoute } from '@guildhall/sdk/contract';
import type { FastifyRequest } from 'fastify';
import { operations } from '../../core/http/description';

const READS = operations
  .filter(({ method }) => method === 'GET')
  .map(({ path, callsOut, responses }) => ({
    path: path.replace(/\{(\w+)\}/g, ':$1'),
    isInlined: !callsOut && 'application/json' in (responses[200] ?? {}),
  }));

/** A page must not wait on another service, a team's own included, and can carry only JSON. */
export function canBeInlined(call: string): boolean {
  return matchRoute(READS, call.replace(/\?.*/, ''))?.route.isInlined ?? false;
}

/**
 * Makes these calls as the browser that asked for the page, with every check that it would meet.
 * One that fails or sets a cookie is left out, and the page makes it again.
 */
export async function answerCalls(
  { server, headers, socket }: FastifyRequest,
  calls: string[],
): Promise<BootData['answers']> {
  const answers = await Promise.all(
    calls.map(async (call) => {
      const response = await server.inject({
        url: `/v1${call}`,
        headers: { ...headers, accept: 'application/json', 'accept-encoding': 'identity' },
        remoteAddress: socket.remoteAddress,
      });
      const isWhole = response.statusCode === 200 && !response.headers['set-cookie'];
      return isWhole ? [[call, response.json()]] : [];
    }),
  );
  return Object.fromEntries(answers.flat());
}
