// Setting up a database takes PGlite five seconds and 800 MB. So the build does it, and a new club
// begins with a copy.
import { chmod, cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { privateFolder, renameDurably, syncToDisk } from '../disk';
import { packagePath } from '../packagePath';

const EMPTY_DATABASE = packagePath('server/dist/empty-database');
/** PostgreSQL needs its empty folders, and npm packs none. */
const PLACEHOLDER = 'placeholder';

export async function buildEmptyDatabase(): Promise<void> {
  await rm(EMPTY_DATABASE, { recursive: true, force: true });
  await mkdir(EMPTY_DATABASE, { recursive: true });
  await (await PGlite.create(EMPTY_DATABASE)).close();
  for (const entry of await readdir(EMPTY_DATABASE, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    // PGlite lets everyone write.
    await chmod(path, entry.isDirectory() ? 0o755 : 0o644);
    if (entry.isDirectory()) await writeFile(join(path, PLACEHOLDER), '');
  }
}

/** Made under another name, so that an interrupted first start leaves no half-made database. */
export async function copyEmptyDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await privateFolder(draft);
  const filter = (path: string): boolean => basename(path) !== PLACEHOLDER;
  await cp(EMPTY_DATABASE, draft, { recursive: true, filter });
  for (const name of ['.', ...(await readdir(draft, { recursive: true }))]) {
    await syncToDisk(join(draft, name));
  }
  await renameDurably(draft, folder);
}
