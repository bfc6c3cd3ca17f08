import { createHmac } from 'node:crypto';
import { tokensMatch } from './tokens';

export interface Unsealed {
  value: string;
  expiresAt: Date;
}

/** Every signature is tied to a purpose, so that one kind of token never passes for another. */
export interface Signer {
  /** The same text always gives the same digest, and nobody else can compute it. */
  digest(purpose: string, text: string): string;
  /** A URL-safe token whose value can be read by anyone, and changed by no one. */
  seal(purpose: string, value: string, expiresAt: Date): string;
  /** Null for a token that we did not make. The caller judges `expiresAt`. */
  unseal(purpose: string, token: string | undefined): Unsealed | null;
}

export function createSigner(key: string): Signer {
  const digest: Signer['digest'] = (purpose, text) =>
    createHmac('sha256', key).update(`${purpose}\n${text}`).digest('base64url');

  return {
    digest,
    seal(purpose, value, expiresAt) {
      const content = `${Buffer.from(value).toString('base64url')}.${expiresAt.getTime()}`;
      return `${content}.${digest(purpose, content)}`;
    },
    unseal(purpose, token) {
      const [value = '', expiry, signature] = token?.split('.') ?? [];
      if (!signature || !tokensMatch(signature, digest(purpose, `${value}.${expiry}`))) return null;
      return {
        value: Buffer.from(value, 'base64url').toString(),
        expiresAt: new Date(Number(expiry)),
      };
    },
  };
}
