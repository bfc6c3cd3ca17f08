import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
} from 'node:crypto';
import { refuseAccess } from '@guildhall/rules/common/access';
import { displayName } from '@guildhall/rules/common/names';
import { calculateJwkThumbprint, exportJWK, type JWK, type JWTPayload, SignJWT } from 'jose';
import { fromNow, MINUTE } from '../../core/clock';
import { loadSecret } from '../../core/signing/signer';
import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';

interface SigningKey {
  secret: KeyObject;
  published: JWK;
}

const ALGORITHM = 'ES256';
const TOKEN_LIFE_MS = 3 * MINUTE;
/** The words of `x-access`, so a board member has `moderator` too. */
const ROLES = ['guild', 'member', 'captain', 'moderator', 'board', 'admin'] as const;

// Keyed by settings, which an instance's transactions share with it.
const keys = new WeakMap<Context['settings'], SigningKey>();

function newKey(): string {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return String(privateKey.export({ type: 'pkcs8', format: 'pem' }));
}

async function signingKey(context: Context): Promise<SigningKey> {
  const known = keys.get(context.settings);
  if (known) return known;
  const secret = createPrivateKey(await loadSecret(context, 'service-key', newKey));
  const jwk = await exportJWK(createPublicKey(secret));
  const published = { ...jwk, kid: await calculateJwkThumbprint(jwk), alg: ALGORITHM, use: 'sig' };
  keys.set(context.settings, { secret, published });
  return { secret, published };
}

export async function publishedKeys(context: Context): Promise<{ keys: JWK[] }> {
  return { keys: [(await signingKey(context)).published] };
}

/** An `Authorization` header that only this service will accept. */
export async function authorizationFor(
  context: Context,
  service: string,
  claims: JWTPayload,
): Promise<string> {
  const { secret, published } = await signingKey(context);
  const token = await new SignJWT(claims)
    .setProtectedHeader({ alg: ALGORITHM, kid: published.kid, typ: 'JWT' })
    .setIssuer(context.settings.publicUrl)
    .setAudience(service)
    .setIssuedAt(context.clock.now())
    .setExpirationTime(fromNow(context, TOKEN_LIFE_MS))
    .sign(secret);
  return `Bearer ${token}`;
}

/** The name is the one that any member may see, since a service may show it to any. */
export function claimsOf(user: User): JWTPayload {
  return {
    sub: String(user.id),
    name: displayName(user, null),
    roles: ROLES.filter((role) => !refuseAccess(role, user)),
  };
}
