import type { FastifyInstance } from 'fastify';
import { WARM_UP_SOURCE } from '../../platform/pages/warmUp';
import type { Context } from '../../platform/plugin/context';

/** `codeOrigins` are further places that code may come from: a development server's. */
export function contentSecurityPolicy(codeOrigins: string[] = []): string {
  const own = ["'self'", ...codeOrigins].join(' ');
  return [
    `default-src ${own}`,
    `script-src ${own} ${WARM_UP_SOURCE}`,
    `img-src ${own} data: blob: https://cdn.discordapp.com`,
    `media-src ${own} data: blob:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function sendSecurityHeaders(app: FastifyInstance, { settings }: Context): void {
  const headers = {
    'content-security-policy': contentSecurityPolicy(),
    'cross-origin-opener-policy': 'same-origin',
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    ...(settings.publicUrl.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
    }),
  };
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
}
