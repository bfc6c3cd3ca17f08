import type { FastifyRequest } from 'fastify';
import { fromNow, MINUTE } from '../../core/clock';
import { Failure, forbidden } from '../../core/http/failure';
import { comesFromThisSite } from '../../core/http/origins';
import type { Context } from '../plugin/context';
import type { Exchange } from '../plugin/handlers';
import { BROWSER_COOKIE, identifyBrowser } from './cookies';

const TOKEN_LIFE_MS = 25 * MINUTE;

/** Tokens are signed, not stored, so a new one leaves those in other tabs valid. */
export function issueCsrfToken(exchange: Exchange): Promise<string> {
  const { context } = exchange;
  const purpose = `csrf ${identifyBrowser(exchange)}`;
  return context.signer.seal(purpose, '', fromNow(context, TOKEN_LIFE_MS));
}

export async function requireCsrfToken(context: Context, request: FastifyRequest): Promise<void> {
  if (!comesFromThisSite(context, request)) throw forbidden('This request came from another site.');
  const browser = request.cookies[BROWSER_COOKIE.name];
  const given = String(request.headers['x-csrf-token']);
  if (!browser || (await context.signer.unseal(`csrf ${browser}`, given)) === null) {
    throw new Failure(403, 'csrf', 'The CSRF token is missing or has expired. Please try again.');
  }
}
