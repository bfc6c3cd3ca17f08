import { and, eq, ne, sql } from 'drizzle-orm';
import { holdLock } from '../../core/db/transaction';
import type { Context } from '../plugin/context';
import type { RemoteBuild } from './builds/checkBuild';
import { integrityOf, sizeOf, withoutSourceMaps } from './builds/files';
import { releaseFiles, releases } from './tables';

/** Makes changes to releases take turns, across remotes and instances, until the transaction ends. */
export async function lockReleases(tx: Context): Promise<void> {
  await holdLock(tx, 'guildhall releases');
}

/** Resolves with false, having changed nothing, when the remote already has this version. */
export async function storeRelease(
  tx: Context,
  build: RemoteBuild,
  publishedBy: string | null,
): Promise<boolean> {
  const { release, api, files } = build;
  const [stored] = await tx.db
    .insert(releases)
    .values({
      remote: release.name,
      version: release.version,
      release,
      api,
      size: sizeOf(withoutSourceMaps(files)),
      publishedAt: tx.clock.now(),
      publishedBy,
    })
    .onConflictDoNothing()
    .returning({ id: releases.id });
  if (!stored) return false;
  const rows = [...files].map(([path, content]) => ({
    releaseId: stored.id,
    path,
    integrity: integrityOf(content),
    content,
  }));
  await tx.db.insert(releaseFiles).values(rows);
  return true;
}

/** Moves a release to the head of its remote's line, and notes when the one there gave way. */
export async function markLive(tx: Context, remote: string, version: string): Promise<void> {
  const ofRemote = eq(releases.remote, remote);
  const head = sql`(select max(position) from ${releases} where remote = ${remote})`;
  const lastLiveAt = tx.clock.now();
  await tx.db
    .update(releases)
    .set({ lastLiveAt })
    .where(and(ofRemote, eq(releases.position, head), ne(releases.version, version)));
  await tx.db
    .update(releases)
    .set({ lastLiveAt, position: sql`coalesce(${head}, 0) + 1`, percent: null, haltReason: null })
    .where(and(ofRemote, eq(releases.version, version)));
}
