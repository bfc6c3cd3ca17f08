import { createPublicKey, type KeyObject, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { MINUTE, SECOND } from '../../../core/clock';

export const TOLERANCE_MS = 5 * MINUTE;

export function readPublicKey(hex: string): KeyObject {
  const x = Buffer.from(hex, 'hex').toString('base64url');
  return createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
}

/** Whether the key's owner signed these very bytes, within five minutes of now. */
export function isSigned(
  key: KeyObject,
  headers: IncomingHttpHeaders,
  body: Buffer,
  now: Date,
): boolean {
  const signature = String(headers['x-signature-ed25519']);
  const timestamp = String(headers['x-signature-timestamp']);
  // `Buffer.from` would ignore whatever follows the last hex digit.
  if (!/^[\da-f]{128}$/i.test(signature) || !/^\d{1,12}$/.test(timestamp)) return false;
  if (Math.abs(now.getTime() - Number(timestamp) * SECOND) > TOLERANCE_MS) return false;
  const signed = Buffer.concat([Buffer.from(timestamp), body]);
  return verify(null, signed, key, Buffer.from(signature, 'hex'));
}
