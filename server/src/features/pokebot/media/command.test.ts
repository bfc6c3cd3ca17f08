import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mediaCommand } from './command';
import { startMediaHost, whitePng } from './testMediaHost';

async function withMediaHost(files: Record<string, Buffer>) {
  const dataDir = await mkdtemp(join(tmpdir(), 'guildhall-'));
  const host = await startMediaHost(files);
  const lines: string[] = [];
  vi.stubEnv('GUILDHALL_DATA_DIR', dataDir).stubEnv('MEDIA_BASE_URL', host.url);
  vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  vi.spyOn(console, 'error').mockImplementation((line) => lines.push(line));
  onTestFinished(async () => {
    vi.unstubAllEnvs().restoreAllMocks();
    await rm(dataDir, { recursive: true });
  });
  const run = () => mediaCommand.parseAsync(['fetch', '--only', 'footprints'], { from: 'user' });
  return { dataDir, host, lines, run };
}

test('media fetch reports progress, names what failed, and succeeds once that is mended', async () => {
  const { dataDir, host, lines, run } = await withMediaHost({
    '/pikachu/footprint.png': whitePng(32, 16, 3),
    '/eevee/footprint.png': Buffer.from('nothing like a picture'),
  });

  await expect(run()).rejects.toThrow('Files that failed: 1');
  expect(lines).toContain('Fetching footprints: 250 of 493');
  expect(lines).toContainEqual(expect.stringContaining('eevee/footprint.png: not a PNG file'));
  expect(existsSync(join(dataDir, 'media/footprints/25.png'))).toBe(true);

  host.files['/eevee/footprint.png'] = whitePng(32, 16, 3);
  await run();
  expect(lines).toContain(
    'Done with footprints: 1 fetched, 1 already here, 491 not available, 0 failed.',
  );
  expect(lines.at(-1)).toContain('New rounds use these files');
});

test('media fetch says so when the host has none of the files', async () => {
  const { host, lines, run } = await withMediaHost({});
  await run();
  expect(lines.at(-1)).toContain(`${host.url} has none of these files`);
});
