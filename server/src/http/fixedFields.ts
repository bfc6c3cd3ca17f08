import { constants, crc32, deflateRawSync, gzipSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { answerWithJson } from './answerWithJson';
import { compressWith, FAST_GZIP } from './compressAnswer';

/**
 * For fields that dwarf the rest of an answer and never change: they are written and compressed
 * once. The returned function adds them to an answer, which needs at least one field of its own.
 */
export function fixedFields<Fields extends object>(
  fields: Fields,
): <Answer extends object>(reply: FastifyReply, answer: Answer) => Answer & Fields {
  const ending = `,${JSON.stringify(fields).slice(1)}`;
  const endingBytes = Buffer.from(ending);
  const endingBlocks = deflateRawSync(endingBytes, { level: constants.Z_BEST_COMPRESSION });

  // Gzip is a header, any number of deflate blocks, then the checksum and length (RFC 1952).
  function gzipAfter(opening: Buffer): Buffer {
    const trailer = Buffer.alloc(8);
    trailer.writeUInt32LE(crc32(endingBytes, crc32(opening)));
    trailer.writeUInt32LE(opening.length + endingBytes.length, 4);
    const unfinished = gzipSync(opening, { ...FAST_GZIP, finishFlush: constants.Z_SYNC_FLUSH });
    return Buffer.concat([unfinished, endingBlocks, trailer]);
  }

  return (reply, answer) => {
    const opening = JSON.stringify(answer).slice(0, -1);
    answerWithJson(reply, opening + ending);
    compressWith(reply, () => gzipAfter(Buffer.from(opening)));
    return { ...answer, ...fields };
  };
}
