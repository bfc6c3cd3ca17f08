import { and, eq } from 'drizzle-orm';
import { conflict } from '../../core/http/failure';
import { audit } from '../audit/audit';
import type { Context } from '../plugin/context';
import type { Answer, Call } from '../plugin/handlers';
import type { StoredRelease } from './catalogue';
import { changeReleases } from './changeReleases';
import { collisions } from './gate/collisions';
import { serviceProblems } from './gate/serviceProblems';
import { findRelease, findRemote, liveManifests, passGate, rollbackTarget } from './lineup';
import { actorOf } from './publisher';
import { markLive } from './storeRelease';
import { releases } from './tables';

type Change = Answer<'promoteRelease'>;

export async function promoteRelease(call: Call<'promoteRelease'>): Promise<Change> {
  const ofServices = await serviceProblems(call.context, call.params.remote, call.body.version);
  return changeReleases(call.context, async (tx, lineup) => {
    const { name, live, pinned } = findRemote(lineup, call.params.remote);
    const chosen = findRelease(lineup, name, call.body.version);
    passGate(lineup, chosen, ofServices);
    const change = describeChange(live, chosen);
    if (chosen === pinned) return change;

    await pin(tx, chosen);
    const summary = `Promoted ${name} ${chosen.version}.`;
    await audit(tx, { actor: actorOf(call), action: 'release.promote', summary, details: change });
    return change;
  });
}

export function rollBackRelease(call: Call<'rollBackRelease'>): Promise<Change> {
  return changeReleases(call.context, async (tx, lineup) => {
    const remote = findRemote(lineup, call.params.remote);
    const { name, live } = remote;
    if (call.query.from && call.query.from !== live?.version) {
      throw conflict('not_live', `${name} ${call.query.from} is no longer the live release.`);
    }
    const target = rollbackTarget(lineup, remote);
    if (!target) {
      throw conflict('no_earlier_release', `${name} has no earlier release that passes the gate.`);
    }

    await pin(tx, target);
    if (live) await tx.db.update(releases).set({ position: null }).where(eq(releases.id, live.id));
    const change = describeChange(live, target);
    const summary = `Rolled ${name} back to ${target.version}.`;
    await audit(tx, { actor: actorOf(call), action: 'release.rollback', summary, details: change });
    return change;
  });
}

export function unpinRemote(call: Call<'unpinRemote'>): Promise<Change> {
  return changeReleases(call.context, async (tx, lineup) => {
    const { name, live, pinned, bundled } = findRemote(lineup, call.params.remote);
    const change = describeChange(live, bundled);
    if (!pinned) return change;
    const [collision] = bundled ? collisions(bundled.release.manifest, liveManifests(lineup)) : [];
    if (collision) throw conflict('gate', `The bundled ${name} cannot go live. ${collision}`);

    await clearPin(tx, name);
    if (bundled) await markLive(tx, name, bundled.version);
    const summary = bundled ? `Returned ${name} to the bundled build.` : `Took ${name} offline.`;
    await audit(tx, { actor: actorOf(call), action: 'release.unpin', summary, details: change });
    return change;
  });
}

function describeChange(previous?: StoredRelease, live?: StoredRelease): Change {
  return { previous: previous?.version ?? null, live: live?.version ?? null };
}

async function clearPin(tx: Context, remote: string): Promise<void> {
  await tx.db
    .update(releases)
    .set({ isPinned: false, lastLiveAt: tx.clock.now() })
    .where(and(eq(releases.remote, remote), eq(releases.isPinned, true)));
}

async function pin(tx: Context, { id, remote, version }: StoredRelease): Promise<void> {
  await clearPin(tx, remote);
  await tx.db.update(releases).set({ isPinned: true }).where(eq(releases.id, id));
  await markLive(tx, remote, version);
}
