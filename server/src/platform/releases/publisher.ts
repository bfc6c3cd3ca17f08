import manifestSchema from '@guildhall/sdk/remote.schema.json' with { type: 'json' };
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { transaction } from '../../core/db/transaction';
import { Failure, forbidden } from '../../core/http/failure';
import { OperatorError } from '../../core/OperatorError';
import { hashToken, newToken, tokensMatch } from '../../core/signing/tokens';
import type { User } from '../accounts/user';
import { type AuditEntry, audit } from '../audit/audit';
import type { Context } from '../plugin/context';
import { releaseTokens } from './tables';

const scopes = new WeakMap<FastifyRequest, string>();

/** Throws unless the request's bearer token may act on the remote that it names. */
export async function authorizePublisher(context: Context, request: FastifyRequest): Promise<void> {
  const token = request.headers.authorization?.slice('Bearer '.length) ?? '';
  const { publishToken } = context.settings;
  if (publishToken && tokensMatch(token, publishToken)) return;

  const [known] = await context.db
    .select()
    .from(releaseTokens)
    .where(eq(releaseTokens.hash, hashToken(token)));
  if (!known) throw new Failure(401, 'invalid_token', 'This release token is not valid.');
  const named = Reflect.get(Object(request.params), 'remote') ?? known.remote;
  if (named !== known.remote) throw forbidden(`This token is good for ${known.remote} only.`);
  scopes.set(request, known.remote);
}

/** The one remote that an authorised request may see, if it is limited to one. */
export function scopeOf(request: FastifyRequest): string | undefined {
  return scopes.get(request);
}

export function actorOf(call: { request: FastifyRequest; user: User | null }): AuditEntry['actor'] {
  const scope = scopeOf(call.request);
  return call.user ?? (scope ? `the ${scope} token` : 'the server token');
}

/** A remote has one token, so making a new one is also how a leaked one is revoked. */
export async function issueReleaseToken(context: Context, remote: string): Promise<string> {
  checkRemoteName(remote);
  const token = `guildhall_${newToken()}`;
  const values = { remote, hash: hashToken(token), createdAt: context.clock.now() };
  await transaction(context, async (tx) => {
    await tx.db
      .insert(releaseTokens)
      .values(values)
      .onConflictDoUpdate({ target: releaseTokens.remote, set: values });
    const summary = `Made a new release token for ${remote}.`;
    await audit(tx, { actor: 'the operator', action: 'release.token', summary });
  });
  return token;
}

export function checkRemoteName(name: string): void {
  if (new RegExp(manifestSchema.properties.name.pattern).test(name)) return;
  throw new OperatorError(
    `"${name}" cannot name a remote. Use 2 to 32 lower-case letters, digits and hyphens, ` +
      'starting with a letter.',
  );
}
