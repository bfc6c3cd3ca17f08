import { join } from 'node:path';
import type { Registry, RegistryRemote } from '@guildhall/sdk/contract';
import type { ClubOptions, TestClub } from '../../testing/launchClub';
import { startClub } from '../../testing/startClub';
import { TestClient, type TestResponse } from '../../testing/TestClient';
import { temporaryFolder } from '../../testing/temporaryFolder';
import type { Files } from '../builds/readFolder';
import { toUpload } from '../builds/toUpload';
import { writeFolder } from '../builds/writeFolder';
import { fakeBuild, fakeShell } from './fakeBuild';

export const SERVER_TOKEN = 'a-token-for-every-remote';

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

/** A team at its terminal: the release calls, with a token. */
export class Publisher {
  constructor(
    private readonly url: string,
    private readonly token = SERVER_TOKEN,
  ) {}

  call(path: string, body?: unknown, method = 'POST'): Promise<TestResponse> {
    return new TestClient(this.url).fetch(`/v1/releases${path}`, {
      method,
      headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  }

  publish(name: string, files: Files): Promise<TestResponse> {
    return this.call(`/${name}/versions`, toUpload(files));
  }

  /** Publishes a fake build, and resolves with the answer to promoting it. */
  async ship(...[name, version, changes]: Parameters<typeof fakeBuild>): Promise<TestResponse> {
    await this.publish(name, fakeBuild(name, version, changes));
    return this.call(`/${name}/promote`, { version });
  }

  async versions(name: string): Promise<string[]> {
    const { remotes } = Object((await this.call('', undefined, 'GET')).body);
    const remote = remotes.find((each: { name: string }) => each.name === name);
    return remote.releases.map((each: { version: string }) => each.version);
  }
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
