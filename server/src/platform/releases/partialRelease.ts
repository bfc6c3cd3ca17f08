import { and, eq, isNotNull } from 'drizzle-orm';
import { conflict } from '../../core/http/failure';
import { type AuditEntry, audit } from '../audit/audit';
import type { Context } from '../plugin/context';
import type { StoredRelease } from './catalogue';
import type { RemoteState } from './lineup';
import { releases } from './tables';

/**
 * Each user has a fixed place from 0 to 99, so a higher share only adds people. The places differ
 * from release to release, so that it is not always the same people who go first.
 */
function placeOf({ signer }: Context, { remote, version }: StoredRelease, userId: number): number {
  const digest = signer.digest('partial release', `${remote} ${version} ${userId}`);
  return Buffer.from(digest, 'base64url').readUInt32BE() % 100;
}

/** The release that this user gets. A visitor gets the live one. */
export function releaseFor(
  context: Context,
  { live, partial }: RemoteState,
  userId: number | undefined,
): StoredRelease | undefined {
  if (!partial || userId === undefined) return live;
  return placeOf(context, partial, userId) < Number(partial.percent) ? partial : live;
}

/** Starts a partial release, or changes its share. One that had halted is judged afresh. */
export async function offerToPart(
  tx: Context,
  { name, live, partial }: RemoteState,
  chosen: StoredRelease,
  { percent, actor }: { percent: number; actor: AuditEntry['actor'] },
): Promise<void> {
  const { id, version } = chosen;
  if (chosen === live)
    throw conflict('is_live', `${name} ${version} is live for everyone already.`);
  if (chosen === partial && percent === partial.percent) return;

  const partialSince = chosen === partial ? chosen.partialSince : tx.clock.now();
  await tx.db
    .update(releases)
    .set({ percent, partialSince, haltReason: null })
    .where(eq(releases.id, id));
  const summary = `Gave ${name} ${version} to ${percent}% of signed-in users.`;
  await audit(tx, { actor, action: 'release.promote', summary, details: { version, percent } });
}

export async function haltPartial(
  tx: Context,
  { id, remote, version }: StoredRelease,
  haltReason: string,
): Promise<void> {
  await tx.db.update(releases).set({ haltReason }).where(eq(releases.id, id));
  const summary = `Halted ${remote} ${version}. ${haltReason}`;
  await audit(tx, { actor: 'the server', action: 'release.halt', summary });
}

export async function endPartial(tx: Context, remote: string): Promise<void> {
  await tx.db
    .update(releases)
    .set({ percent: null, partialUntil: tx.clock.now() })
    .where(and(eq(releases.remote, remote), isNotNull(releases.percent)));
}
