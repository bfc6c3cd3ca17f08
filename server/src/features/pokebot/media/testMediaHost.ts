import { once } from 'node:events';
import { createServer } from 'node:http';
import { PNG } from 'pngjs';
import { onTestFinished } from 'vitest';
import { createOggEncoder } from 'wasm-media-encoders';

interface MediaHost {
  url: string;
  /** By how their path ends. A number is a status to answer with; anything else is a 404. */
  files: Record<string, Buffer | number>;
  requests: string[];
}

export async function startMediaHost(files: MediaHost['files']): Promise<MediaHost> {
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const [, file = 404] = Object.entries(files).find(([ending]) => url.endsWith(ending)) ?? [];
    if (typeof file === 'number') response.writeHead(file).end();
    else response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${Object(server.address()).port}`, files, requests };
}

/** A stereo tone in Ogg Vorbis. */
export async function oggTone(seconds: number, sampleRate: number): Promise<Buffer> {
  const encoder = await createOggEncoder();
  encoder.configure({ channels: 2, sampleRate, vbrQuality: 2 });
  const tone = Float32Array.from(
    { length: seconds * sampleRate },
    (_, index) => Math.sin(index / 10) / 2,
  );
  // The encoder reuses its output buffer, so the first part is copied.
  return Buffer.concat([Buffer.from(encoder.encode([tone, tone])), encoder.finalize()]);
}

/** Opaque and white, with black pixels along the start of the top row. */
export function whitePng(width: number, height: number, blackPixels = 0): Buffer {
  const png = new PNG({ width, height });
  png.data.fill(255);
  for (let x = 0; x < blackPixels; x++) png.data.fill(0, x * 4, x * 4 + 3);
  return PNG.sync.write(png);
}
