import { createHmac, subtle } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { jwtVerify, SignJWT } from 'jose';
import { type Clock, SECOND } from '../clock';
import type { Database } from '../db/connection';
import { onlyRow } from '../db/queries';
import { secrets } from './tables';

/** Every signature is tied to a purpose, so that one kind of token never passes for another. */
export interface Signer {
  /** The same text always gives the same digest, and nobody else can compute it. */
  digest(purpose: string, text: string): string;
  /** A URL-safe token whose value can be read by anyone, and changed by no one. */
  seal(purpose: string, value: string, expiresAt: Date): Promise<string>;
  /** Null for a token that expired over `graceMs` ago, or that we did not make. */
  unseal(purpose: string, token: string | undefined, graceMs?: number): Promise<string | null>;
}

export function createSigner(secret: string, clock: Clock): Signer {
  // Given any other form of key, jose imports it again for every token.
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = subtle.importKey('raw', Buffer.from(secret), algorithm, false, ['sign', 'verify']);
  const digest: Signer['digest'] = (purpose, text) =>
    createHmac('sha256', secret).update(`${purpose}\n${text}`).digest('base64url');
  // A purpose may hold the value of an HttpOnly cookie, which the token must not reveal.
  const audience = (purpose: string): string => digest('audience', purpose).slice(0, 22);

  return {
    digest,
    seal: async (purpose, value, expiresAt) =>
      new SignJWT({ sub: value, aud: audience(purpose) })
        .setProtectedHeader({ alg: 'HS256' })
        .setExpirationTime(expiresAt)
        .sign(await key),
    unseal: (purpose, token = '', graceMs = 0) =>
      jwtVerify(token, () => key, {
        algorithms: ['HS256'],
        audience: audience(purpose),
        currentDate: clock.now(),
        clockTolerance: graceMs / SECOND,
      }).then(
        ({ payload }) => payload.sub ?? null,
        () => null,
      ),
  };
}

/** A secret that the server makes on first use. Instances that race all get the winner's. */
export async function loadSecret(
  { db }: { db: Database },
  name: string,
  create: () => string,
): Promise<string> {
  const read = () => db.select().from(secrets).where(eq(secrets.name, name));
  const [known] = await read();
  if (known) return known.value;
  await db.insert(secrets).values({ name, value: create() }).onConflictDoNothing();
  return onlyRow(await read()).value;
}
