import { and, eq } from 'drizzle-orm';
import { onlyRow } from '../../core/db/queries';
import type { Context } from '../plugin/context';
import { contentTypeOf, integrityOf, isSourceMap } from '../releases/builds/files';
import { installationOf } from '../releases/installation';
import { releaseFiles, releases, shellAssets } from '../releases/tables';
import type { ServedFile } from './sendFile';

const RELEASE_PATH = /^remotes\/([\w-]+)\/([\w.-]+)\/([\w@~./-]+)$/;
const ASSET_PATH = /^assets\/[\w@~./-]+$/;

/** A file of the shell or of a release: from the bundled builds, or else from the database. */
export async function findFile(context: Context, path: string): Promise<ServedFile | undefined> {
  if (!contentTypeOf(path) || isSourceMap(path)) return undefined;
  const { shell, remotes } = await installationOf(context);
  const [, remote, version, inRelease] = RELEASE_PATH.exec(path) ?? [];

  if (remote && version && inRelease) {
    const bundled = remotes.get(remote);
    return bundled?.release.version === version
      ? fromMemory(path, bundled.files.get(inRelease))
      : findReleaseFile(context, remote, version, inRelease);
  }
  const current = fromMemory(path, shell?.files.get(path));
  return current ?? (ASSET_PATH.test(path) ? findOldShellAsset(context, path) : undefined);
}

function fromMemory(path: string, content: Buffer | undefined): ServedFile | undefined {
  return content && { path, integrity: integrityOf(content), read: async () => content };
}

async function findReleaseFile(
  { db }: Context,
  remote: string,
  version: string,
  path: string,
): Promise<ServedFile | undefined> {
  const hasPath = eq(releaseFiles.path, path);
  const [found] = await db
    .select({ id: releases.id, integrity: releaseFiles.integrity })
    .from(releaseFiles)
    .innerJoin(releases, eq(releases.id, releaseFiles.releaseId))
    .where(and(eq(releases.remote, remote), eq(releases.version, version), hasPath));
  if (!found) return undefined;
  const row = db
    .select()
    .from(releaseFiles)
    .where(and(eq(releaseFiles.releaseId, found.id), hasPath));
  return { path, integrity: found.integrity, read: async () => onlyRow(await row).content };
}

async function findOldShellAsset({ db }: Context, path: string): Promise<ServedFile | undefined> {
  const [found] = await db.select().from(shellAssets).where(eq(shellAssets.path, path));
  return found && { path, integrity: found.integrity, read: async () => found.content };
}
