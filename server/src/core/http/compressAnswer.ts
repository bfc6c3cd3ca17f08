import { constants, gzipSync } from 'node:zlib';
import type { FastifyReply, onSendHookHandler } from 'fastify';

/** Less than this fits in the first few packets anyway. */
const SMALLEST_WORTH_IT = 4096;

/** Matches gzip in `Accept-Encoding`, unless its weight is zero. */
const ACCEPTS_GZIP = /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/;

/** What repeats in a list is the row before, so a small window finds as much in less time. */
const FAST_GZIP = { level: constants.Z_BEST_SPEED, windowBits: 12, memLevel: 5 };

/** Callers who shared a read are answered one after another, and often with the same text. */
let last = { text: '', gzipped: Buffer.alloc(0) };

/** In one call: for answers this small, a stream costs more than the work. */
function gzip(text: string): Buffer {
  if (text !== last.text) last = { text, gzipped: gzipSync(text, FAST_GZIP) };
  return last.gzipped;
}

const shortcuts = new WeakMap<FastifyReply, () => Buffer>();

/** For a handler that knows a cheaper way to gzip its answer. */
export function compressWith(reply: FastifyReply, shortcut: () => Buffer): void {
  shortcuts.set(reply, shortcut);
}

export const compressAnswer: onSendHookHandler = (request, reply, payload, done) => {
  if (typeof payload !== 'string' || payload.length < SMALLEST_WORTH_IT) return done();
  reply.header('vary', 'accept-encoding');
  if (!ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '')) return done();
  reply.header('content-encoding', 'gzip');
  done(null, shortcuts.get(reply)?.() ?? gzip(payload));
};
