const TIMEOUT_MS = 20_000;

/** The host, as opposed to one file, is in trouble. */
export class HostFailure extends Error {}

async function request(url: string): Promise<Response> {
  try {
    return await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    const reason = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    throw new HostFailure(reason instanceof Error ? reason.message : 'no answer');
  }
}

/** Null when the host has no such file. Stops reading at the limit, whatever the headers claim. */
export async function download(url: string, maxBytes: number): Promise<Buffer | null> {
  const response = await request(url);
  if (!response.ok) {
    await response.body?.cancel();
    if (response.status === 404) return null;
    throw new HostFailure(`the host answered ${response.status}`);
  }

  const chunks: Uint8Array[] = [];
  let size = 0;
  await response.body?.pipeTo(
    new WritableStream({
      write(chunk) {
        size += chunk.length;
        if (size > maxBytes) throw new Error(`larger than ${maxBytes / 1024} kB`);
        chunks.push(chunk);
      },
    }),
  );
  return Buffer.concat(chunks);
}
