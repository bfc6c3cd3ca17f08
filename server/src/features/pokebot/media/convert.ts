import { isUtf8 } from 'node:buffer';
import { PNG } from 'pngjs';
import { isBlankFootprint } from '../art/drawClue';
import { encodeWav } from '../sound/wav';

const MAX_CRY_SECONDS = 10;
const PNG_SIGNATURE = '89504e470d0a1a0a';

/** Older iPhones cannot play Ogg, so cries are stored as mono WAV. */
export async function convertCry(ogg: Buffer): Promise<Buffer> {
  if (ogg.toString('latin1', 0, 4) !== 'OggS') throw new Error('not an Ogg file');
  const { OggVorbisDecoder } = await import('@wasm-audio-decoders/ogg-vorbis');
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  try {
    const { channelData, samplesDecoded, sampleRate, errors } = await decoder.decodeFile(ogg);
    if (errors.length > 0 || samplesDecoded === 0) throw new Error('damaged audio');
    if (samplesDecoded > MAX_CRY_SECONDS * sampleRate) {
      throw new Error(`longer than ${MAX_CRY_SECONDS} seconds`);
    }
    const samples = Float32Array.from(
      { length: samplesDecoded },
      (_, index) =>
        channelData.reduce((sum, channel) => sum + (channel[index] ?? 0), 0) / channelData.length,
    );
    return encodeWav({ sampleRate, samples });
  } finally {
    decoder.free();
  }
}

function readPng(bytes: Buffer, width: number, height: number): PNG {
  if (bytes.length < 24 || bytes.toString('hex', 0, 8) !== PNG_SIGNATURE) {
    throw new Error('not a PNG file');
  }
  // The header is checked first, since a small file can unpack to an enormous picture.
  if (bytes.readUInt32BE(16) !== width || bytes.readUInt32BE(20) !== height) {
    throw new Error(`not ${width} by ${height} pixels`);
  }
  return PNG.sync.read(bytes);
}

export function checkFootprint(bytes: Buffer): Buffer | null {
  return isBlankFootprint(readPng(bytes, 32, 16)) ? null : bytes;
}

export function checkPortrait(bytes: Buffer): Buffer {
  readPng(bytes, 40, 40);
  return bytes;
}

export function checkCredits(bytes: Buffer): Buffer {
  if (!isUtf8(bytes) || /^\s*<(!doctype|html)/i.test(bytes.toString())) {
    throw new Error('not a text file');
  }
  return bytes;
}
