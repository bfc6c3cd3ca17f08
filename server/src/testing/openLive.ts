import { expect, onTestFinished } from 'vitest';
import type { TestClient } from './TestClient';

interface LiveListener {
  status: number;
  /** The `data:` line of each message so far. */
  heard: string[];
  hears(line: string): Promise<void>;
  ended: Promise<void>;
  close(): void;
}

/** Opens `/v1/live` as this client's browser would. */
export async function openLive(client: TestClient, query = ''): Promise<LiveListener> {
  const url = `${client.origin}/v1/live${query}`;
  const closing = new AbortController();
  const close = (): void => closing.abort();
  onTestFinished(close);
  const headers = { cookie: client.jar.getCookieStringSync(url) };
  const { status, body } = await fetch(url, { headers, signal: closing.signal });

  const heard: string[] = [];
  let rest = '';
  function write(text: string): void {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data: ')) heard.push(line.slice(6));
  }
  const reading = body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  return {
    status,
    heard,
    hears: (line) => expect.poll(() => heard, { timeout: 20_000 }).toContain(line),
    ended: Promise.resolve(reading).catch(() => {}),
    close,
  };
}
