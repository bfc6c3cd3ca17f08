import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { contentTypeOf } from '../releases/builds/files';

export interface ServedFile {
  path: string;
  integrity: string;
  /** Called only when the bytes are not in the cache. */
  read(): Promise<Buffer>;
}

type Encoding = 'br' | 'gzip' | 'identity';

const CACHE_CONTROL = {
  immutable: 'public, max-age=31536000, immutable',
  revalidate: 'no-cache',
};

/** Level 11 saves under two percent more, and would keep the first visitor waiting for a second. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/** Keyed by content, so it is right for every app in the process and never goes stale. */
const bodies = new LRUCache<string, Buffer, { file: ServedFile; encoding: Encoding }>({
  maxSize: 32_000_000,
  sizeCalculation: (body) => body.length + 1,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context }) =>
    encode(await context.file.read(), context.encoding),
});

export async function sendFile(
  reply: FastifyReply,
  file: ServedFile,
  caching: keyof typeof CACHE_CONTROL,
): Promise<FastifyReply> {
  const type = contentTypeOf(file.path) ?? 'application/octet-stream';
  const { headers } = reply.request;
  const offered: Encoding[] = type.includes('charset') ? ['br', 'gzip'] : [];
  const encoding = negotiate(headers['accept-encoding'] ?? '', offered) ?? 'identity';
  const key = `${file.integrity}-${encoding}`;
  const etag = `"${key}"`;
  const isUnchanged = headers['if-none-match']?.includes(etag);
  // Read before any header is set, so that a failure is not cached for a year.
  const body = isUnchanged
    ? undefined
    : await bodies.forceFetch(key, { context: { file, encoding } });

  reply.headers({ 'cache-control': CACHE_CONTROL[caching], vary: 'accept-encoding', etag });
  if (!body) return reply.code(304).send();
  if (encoding !== 'identity') reply.header('content-encoding', encoding);
  return reply.type(type).send(body);
}

async function encode(content: Buffer, encoding: Encoding): Promise<Buffer> {
  if (encoding === 'br') return promisify(brotliCompress)(content, BROTLI);
  return encoding === 'gzip' ? promisify(gzip)(content, { level: 9 }) : content;
}
