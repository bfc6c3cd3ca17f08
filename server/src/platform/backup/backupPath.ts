import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../../core/settings/settings';

/** Where the server keeps a backup that it makes by itself. */
export async function backupPath({ dataDir }: Settings, name: string): Promise<string> {
  const folder = join(dataDir, 'backups');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return join(folder, `${name}.backup`);
}
