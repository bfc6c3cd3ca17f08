import { and, eq, isNull, notInArray } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import type { Context } from '../plugin/context';
import type { Files } from './builds/files';
import { integrityOf } from './builds/files';
import { installationOf } from './installation';
import { lockReleases, markLive, storeRelease } from './storeRelease';
import { releases, shellAssets } from './tables';

const archived = new WeakMap<Context['settings'], Promise<void>>();

/**
 * Stores the bundled builds like any release, before the first browser is told of them. An upgrade
 * replaces them on disk, and old tabs, fallback and rollback must still find them then.
 * Call it outside any transaction. It does its work once per instance.
 */
export function archiveBundle(context: Context): Promise<void> {
  const { settings } = context;
  const work =
    archived.get(settings) ??
    archive(context).catch((error: unknown) => {
      archived.delete(settings);
      throw error;
    });
  archived.set(settings, work);
  return work;
}

async function archive(context: Context): Promise<void> {
  const { shell, remotes } = await installationOf(context);
  await transaction(context, async (tx) => {
    await lockReleases(tx);
    if (shell) await archiveShell(tx, shell.files);
    const pins = await tx.db
      .select({ remote: releases.remote })
      .from(releases)
      .where(eq(releases.isPinned, true));
    for (const [name, build] of remotes) {
      await storeRelease(tx, build, null);
      if (!pins.some((pin) => pin.remote === name)) await markLive(tx, name, build.release.version);
    }
  });
}

async function archiveShell(tx: Context, files: Files): Promise<void> {
  const assets = [...files]
    .filter(([path]) => path.startsWith('assets/'))
    .map(([path, content]) => ({ path, content, integrity: integrityOf(content) }));
  if (assets.length === 0) return;
  await tx.db
    .insert(shellAssets)
    .values(assets)
    .onConflictDoUpdate({ target: shellAssets.path, set: { replacedAt: null } });
  const current = assets.map((asset) => asset.path);
  await tx.db
    .update(shellAssets)
    .set({ replacedAt: tx.clock.now() })
    .where(and(isNull(shellAssets.replacedAt), notInArray(shellAssets.path, current)));
}
