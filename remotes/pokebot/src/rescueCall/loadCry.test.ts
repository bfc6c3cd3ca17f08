import { afterEach, expect, test, vi } from 'vitest';
import { loadCry } from './loadCry';

afterEach(() => vi.unstubAllGlobals());

async function textOf(name: string): Promise<string> {
  return String.fromCharCode(...new Uint8Array(await loadCry({ name })));
}

test('a cry may be inline, a file under the cry path, or a file with a host of its own', async () => {
  vi.stubGlobal('location', { origin: 'https://club.example' });
  vi.stubGlobal('fetch', async (url: URL) => new Response(url.href));

  expect(await textOf(`data:audio/wav;base64,${btoa('RIFF')}`)).toBe('RIFF');
  expect(await textOf('25.ogg')).toBe('https://club.example/media/cries/25.ogg');
  expect(await textOf('https://cries.example/25.mp3')).toBe('https://cries.example/25.mp3');
});

test('a missing file is a failure, not a sound', async () => {
  vi.stubGlobal('location', { origin: 'https://club.example' });
  vi.stubGlobal('fetch', async () => new Response('Not here', { status: 404 }));
  await expect(loadCry({ name: '25.ogg' })).rejects.toMatchObject({ status: 404 });
});
