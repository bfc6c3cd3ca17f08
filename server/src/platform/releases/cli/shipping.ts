import { existsSync } from 'node:fs';
import { OperatorError } from '../../../core/OperatorError';
import type { Answer, Body, Schemas } from '../../plugin/handlers';
import { checkBuild, type RemoteBuild } from '../builds/checkBuild';
import { readFolder, refuseSize, toUpload } from '../builds/files';
import { checkRemoteName } from '../publisher';
import { callServer, serverUrl } from './callServer';

/** The server checks all of this again. Checking here too spares the upload. */
async function readBuild(folder: string): Promise<RemoteBuild> {
  if (!existsSync(`${folder}/release.json`)) {
    throw new OperatorError(`${folder} has no release.json. Build the remote, and name its dist.`);
  }
  const files = await readFolder(folder);
  const tooLarge = refuseSize(files);
  if (tooLarge) throw new OperatorError(tooLarge);
  try {
    return checkBuild(files);
  } catch (error) {
    throw error instanceof Error ? new OperatorError(error.message) : error;
  }
}

export async function publish(folder: string): Promise<void> {
  const { release, files } = await readBuild(folder);
  const { name } = release;
  const { version, isNew, size, problems } = await callServer<'publishRelease'>(
    'POST',
    `/${name}/versions`,
    toUpload(files),
  );
  // Only the version goes to standard output, so that a script can capture it.
  const outcome = isNew ? 'Published' : 'The server already has this build of';
  console.error(`${outcome} ${name}: ${files.size} files, ${kilobytes(size)}.`);
  console.error(
    problems.length > 0
      ? ['The gate will refuse to promote it:', ...problems].join('\n  ')
      : `To make it live: guildhall remote promote ${name} ${version}`,
  );
  console.log(version);
}

export async function preview(name: string, version: string): Promise<void> {
  checkRemoteName(name);
  const link = await callServer<'createReleasePreview'>('POST', `/${name}/previews`, { version });
  console.error(`Until ${link.expiresAt}, a browser that opens this link runs ${name} ${version}:`);
  console.log(serverUrl() + link.path);
}

export async function promote(
  name: string,
  version: string,
  { percent }: { percent?: number },
): Promise<void> {
  await changeLive('promote', name, { version, percent });
  if (!percent) return;
  console.log(`${name} ${version} goes to ${percent}% of signed-in users.`);
  console.error(`To see how it fares: guildhall remote status ${name}`);
  console.error(`To hear if it halts: guildhall remote watch ${name}`);
}

export async function changeLive(
  action: 'promote' | 'rollback' | 'unpin',
  name: string,
  choice: Partial<Body<'promoteRelease'>> = {},
): Promise<void> {
  checkRemoteName(name);
  const change = await callServer<'promoteRelease'>('POST', `/${name}/${action}`, choice);
  if (change.withdrawn) console.log(`The partial release ${change.withdrawn} is withdrawn.`);
  if (change.live || !choice.percent) console.log(describeChange(name, change));
}

function describeChange(name: string, { previous, live }: Answer<'promoteRelease'>): string {
  if (!live) return `${name} is offline, since no build of it comes with the server.`;
  if (live === previous) return `${name} ${live} stays live.`;
  return `${name} ${live} is live${previous ? `, in place of ${previous}` : ''}.`;
}

export async function list(): Promise<void> {
  const { remotes } = await callServer<'listReleases'>('GET', '');
  if (remotes.length === 0) console.log('Nothing has been published yet.');
  for (const remote of remotes) {
    const mode = remote.pinned ? 'pinned' : 'follows the bundled build';
    console.log(`${remote.name} (${remote.pinned || remote.bundled ? mode : 'offline'})`);
    for (const release of remote.releases) console.log(describeRelease(remote, release));
  }
}

function describeRelease(
  remote: Schemas['RemoteReleases'],
  { version, publishedAt, size, failures, problems, haltReason }: Schemas['ReleaseSummary'],
): string {
  const { partial } = remote;
  const notes = [
    version === remote.live && 'live',
    version === partial?.version && partial.isRunning && `for ${partial.percent}% of users`,
    haltReason && 'halted',
    version === remote.bundled && 'bundled',
    version === remote.rollbackTo && 'rollback target',
    problems.length > 0 && 'fails the gate',
    ...failures.map(({ kind, count }) => `${kind} failures: ${count}`),
  ];
  const columns = [version, publishedAt.slice(0, 10), kilobytes(size).padStart(8)];
  return `  ${columns.join('  ')}  ${notes.filter(Boolean).join(', ')}`.trimEnd();
}

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024)} kB`;
}
