import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { answerWithJson } from './answerWithJson';
import { compressWith } from './compressAnswer';

const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);
const LONGEST_STORED_BLOCK = 0xffff;

/** Announces bytes that follow uncompressed, and are not the last (RFC 1951, 3.2.4). */
function storedBlockHeader(length: number): Buffer {
  const header = Buffer.alloc(5);
  header.writeUInt16LE(length, 1);
  header.writeUInt16LE(length ^ 0xffff, 3);
  return header;
}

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
    const blocks = [storedBlockHeader(opening.length), opening, endingBlocks];
    return Buffer.concat([GZIP_HEADER, ...blocks, trailer]);
  }

  return (reply, answer) => {
    const opening = JSON.stringify(answer).slice(0, -1);
    answerWithJson(reply, opening + ending);
    const bytes = Buffer.from(opening);
    if (bytes.length <= LONGEST_STORED_BLOCK) compressWith(reply, () => gzipAfter(bytes));
    return { ...answer, ...fields };
  };
}
