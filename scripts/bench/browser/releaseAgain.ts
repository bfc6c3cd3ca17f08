import { packagePath } from '../../../server/src/core/packagePath';
import { readFolder } from '../../../server/src/platform/releases/builds/files';
import { Publisher } from '../../../server/src/platform/releases/testing/Publisher';
import type { Site } from './Site';

const VERSION = 'next';

/**
 * Ships a remote's build under a new version, which gives every one of its files a new address.
 * Resolves with the folder that they are in.
 */
export async function releaseAgain(site: Site, remote: string): Promise<string> {
  const files = await readFolder(packagePath('remotes', remote, 'dist'));
  const release = { ...JSON.parse(String(files.get('release.json'))), version: VERSION };
  files.set('release.json', Buffer.from(JSON.stringify(release)));

  const team = new Publisher(site.club.url);
  await team.publish(remote, files);
  const { status, bytes } = await team.call(`/${remote}/promote`, { version: VERSION });
  if (status !== 200) throw new Error(`The release of ${remote} was refused: ${bytes}`);
  return `/remotes/${remote}/${VERSION}/`;
}
