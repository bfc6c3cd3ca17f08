import { join } from 'node:path';
import type { Registry, RegistryRemote } from '@guildhall/sdk/contract';
import type { ClubOptions, TestClub } from '../../../testing/launchClub';
import { startClub } from '../../../testing/startClub';
import { TestClient } from '../../../testing/TestClient';
import { temporaryFolder } from '../../../testing/temporaryFolder';
import type { Files } from '../builds/files';
import { writeFolder } from '../builds/files';
import { fakeBuild, fakeShell } from './fakeBuild';
import { Publisher, SERVER_TOKEN } from './Publisher';

/** A folder laid out like an installation, for `settings.bundleDir`. */
export async function writeBundle(
  remotes: Record<string, Files>,
  shell = fakeShell(),
): Promise<string> {
  const folder = temporaryFolder();
  await writeFolder(join(folder, 'shell/dist'), shell);
  for (const [name, files] of Object.entries(remotes)) {
    await writeFolder(join(folder, 'remotes', name, 'dist'), files);
  }
  return folder;
}

/** A club that came with version `bundled` of zephyr and of pokebot. */
export async function startPlatform(
  options?: ClubOptions,
): Promise<{ club: TestClub; team: Publisher }> {
  const bundleDir = await writeBundle({
    zephyr: fakeBuild('zephyr', 'bundled'),
    pokebot: fakeBuild('pokebot', 'bundled'),
  });
  const club = await startClub({ ...options, settings: { bundleDir, publishToken: SERVER_TOKEN } });
  return { club, team: new Publisher(club.url) };
}

export async function registered(
  viewer: TestClient | { url: string },
  name: string,
): Promise<RegistryRemote | undefined> {
  const client = viewer instanceof TestClient ? viewer : new TestClient(viewer.url);
  const registry: Registry = Object((await client.fetch('/registry.json')).body);
  return registry.remotes.find((remote) => remote.name === name);
}
