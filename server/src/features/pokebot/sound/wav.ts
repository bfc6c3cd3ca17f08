/** Mono samples from -1 to 1. */
export interface Sound {
  sampleRate: number;
  samples: Float32Array;
}

const HEADER_BYTES = 44;
const FULL_SCALE = 32_767;

/** 16-bit mono WAV, the one format that every browser plays. */
export function encodeWav({ sampleRate, samples }: Sound): Buffer {
  const wav = Buffer.alloc(HEADER_BYTES + samples.length * 2);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // Length of the format chunk
  wav.writeUInt16LE(1, 20); // Uncompressed
  wav.writeUInt16LE(1, 22); // Channels
  wav.writeUInt32LE(sampleRate, 24);
  wav.writeUInt32LE(sampleRate * 2, 28); // Bytes a second
  wav.writeUInt16LE(2, 32); // Bytes a sample
  wav.writeUInt16LE(16, 34); // Bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, index) => {
    const clipped = Math.max(-1, Math.min(1, sample));
    wav.writeInt16LE(Math.round(clipped * FULL_SCALE), HEADER_BYTES + index * 2);
  });
  return wav;
}

/** Reads back what `encodeWav` wrote. */
export function decodeWav(wav: Buffer): Sound {
  const samples = Float32Array.from(
    { length: (wav.length - HEADER_BYTES) / 2 },
    (_, index) => wav.readInt16LE(HEADER_BYTES + index * 2) / FULL_SCALE,
  );
  return { sampleRate: wav.readUInt32LE(24), samples };
}
