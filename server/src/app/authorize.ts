import { refuseAccess } from '@guildhall/rules/access';
import type { FastifyRequest } from 'fastify';
import { requireCsrfToken } from '../auth/csrf';
import { signedInUser } from '../auth/sessions';
import type { Context } from '../context';
import { authorizePublisher } from '../releases/publisher';
import type { User } from '../users/user';
import type { Operation } from './description';
import { enforce } from './failure';

/** The one place that decides who may call what. Resolves with the caller, if signed in. */
export async function authorize(
  context: Context,
  request: FastifyRequest,
  { access, method }: Operation,
): Promise<User | null> {
  if (access === 'publisher' && request.headers.authorization?.startsWith('Bearer ')) {
    await authorizePublisher(context, request);
    return null;
  }

  const user = await signedInUser(context, request);
  const refusal = refuseAccess(access === 'publisher' ? 'admin' : access, user);
  enforce(refusal, user ? 403 : 401);
  if (method !== 'GET') requireCsrfToken(context, request);
  return user;
}
