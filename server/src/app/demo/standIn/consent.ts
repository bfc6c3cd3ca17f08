import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { newToken } from '../../../core/signing/tokens';
import { CALLBACK_PATH } from '../../../platform/auth/beginLogin';
import { APPLICATION } from './accounts';
import { CONSENT_STYLES, consentPage } from './consentPage';
import type { StandIn } from './standIn';

const authorization = z.object({
  response_type: z.literal('code'),
  client_id: z.literal(APPLICATION.clientId),
  redirect_uri: z.url({ protocol: /^https?$/ }).endsWith(CALLBACK_PATH),
  scope: z.string().includes('identify'),
  state: z.string(),
  code_challenge: z.string().length(43),
  code_challenge_method: z.literal('S256'),
  /** The consent page's answer: an account's id, or anything else to refuse. */
  account: z.string().optional(),
});

const invitation = z.object({ scope: z.string().includes('bot'), permissions: z.string() });

export function serveConsent(app: FastifyInstance, standIn: StandIn): void {
  app.get('/oauth2/consent.css', (_request, reply) => reply.type('text/css').send(CONSENT_STYLES));

  app.get('/oauth2/authorize', (request, reply) => {
    // The bot is in the server already, so its invitation leads to the channel.
    if (invitation.safeParse(request.query).success) return reply.redirect('../channel');
    const { data: query, error } = authorization.safeParse(request.query);
    if (error) return reply.code(400).type('text/plain').send(z.prettifyError(error));
    if (!query.account) {
      const offered = [...standIn.accounts.values()].filter((account) => account.description);
      return reply.type('text/html; charset=utf-8').send(consentPage(offered, query));
    }

    const back = new URL(query.redirect_uri);
    back.searchParams.set('state', query.state);
    if (standIn.accounts.has(query.account)) {
      const code = newToken();
      standIn.grants.set(code, {
        accountId: query.account,
        redirectUri: query.redirect_uri,
        challenge: query.code_challenge,
      });
      back.searchParams.set('code', code);
    } else {
      back.searchParams.set('error', 'access_denied');
    }
    return reply.redirect(back.href);
  });
}
