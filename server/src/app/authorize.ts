import { refuseAccess } from '@guildhall/rules/common/access';
import type { FastifyRequest } from 'fastify';
import type { Operation } from '../core/http/description';
import { enforce } from '../core/http/failure';
import type { User } from '../platform/accounts/user';
import { requireCsrfToken } from '../platform/auth/csrf';
import { signedInUser } from '../platform/auth/sessions';
import { requireUnsuspended } from '../platform/moderation/suspension';
import type { Context } from '../platform/plugin/context';
import { authorizePublisher } from '../platform/releases/publisher';

/** The one place that decides who may call what. Resolves with the caller, if signed in. */
export async function authorize(
  context: Context,
  request: FastifyRequest,
  { access, method, whileSuspended }: Operation,
): Promise<User | null> {
  if (access === 'publisher' && request.headers.authorization?.startsWith('Bearer ')) {
    await authorizePublisher(context, request);
    return null;
  }

  const user = await signedInUser(context, request);
  const refusal = refuseAccess(access === 'publisher' ? 'admin' : access, user);
  enforce(refusal, user ? 403 : 401);
  if (method === 'GET') return user;

  await requireCsrfToken(context, request);
  if (user && !whileSuspended) await requireUnsuspended(context, user);
  return user;
}
