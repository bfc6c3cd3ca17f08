import { createHash } from 'node:crypto';

const known = new WeakMap<Buffer, string>();

/** The Subresource Integrity hash, as builds record it and browsers check it. */
export function integrityOf(content: Buffer): string {
  const integrity =
    known.get(content) ?? `sha384-${createHash('sha384').update(content).digest('base64')}`;
  known.set(content, integrity);
  return integrity;
}
