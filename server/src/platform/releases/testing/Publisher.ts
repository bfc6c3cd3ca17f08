import { TestClient, type TestResponse } from '../../../testing/TestClient';
import type { Schemas } from '../../plugin/handlers';
import type { Files } from '../builds/files';
import { toUpload } from '../builds/files';
import { fakeBuild } from './fakeBuild';

export const SERVER_TOKEN = 'a-token-for-every-remote';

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

  async remote(name: string): Promise<Schemas['RemoteReleases']> {
    const { remotes } = Object((await this.call('', undefined, 'GET')).body);
    return remotes.find((each: { name: string }) => each.name === name);
  }

  async versions(name: string): Promise<string[]> {
    return (await this.remote(name)).releases.map((each) => each.version);
  }
}
