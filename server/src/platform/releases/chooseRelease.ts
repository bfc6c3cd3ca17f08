import { and, eq } from 'drizzle-orm';
import { conflict } from '../../core/http/failure';
import { audit } from '../audit/audit';
import type { Context } from '../plugin/context';
import type { Answer, Call } from '../plugin/handlers';
import type { StoredRelease } from './catalogue';
import { changeReleases } from './changeReleases';
import { collisions } from './gate/collisions';
import { serviceProblems } from './gate/serviceProblems';
import {
  findRelease,
  findRemote,
  liveManifests,
  offeredToPart,
  passGate,
  type RemoteState,
  rollbackTarget,
} from './lineup';
import { endPartial, offerToPart } from './partialRelease';
import { actorOf } from './publisher';
import { markLive } from './storeRelease';
import { releases } from './tables';

type Change = Answer<'promoteRelease'>;

export async function promoteRelease(call: Call<'promoteRelease'>): Promise<Change> {
  const ofServices = await serviceProblems(call.context, call.params.remote, call.body.version);
  return changeReleases(call.context, async (tx, lineup) => {
    const remote = findRemote(lineup, call.params.remote);
    const { name, live, pinned } = remote;
    const chosen = findRelease(lineup, name, call.body.version);
    passGate(lineup, chosen, ofServices);
    const { percent } = call.body;
    const withdrawal =
      percent && chosen === remote.partial ? {} : await withdraw(tx, call, remote, chosen);
    if (percent) {
      await offerToPart(tx, remote, chosen, { percent, actor: actorOf(call) });
      return { ...describeChange(live, live), ...withdrawal };
    }
    const change = { ...describeChange(live, chosen), ...withdrawal };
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
    const { from = (remote.partial ?? live)?.version } = call.query;
    const isOfPartial = from !== undefined && from === offeredToPart(remote)?.version;
    if (!isOfPartial && from !== live?.version) {
      throw conflict('not_live', `${name} ${from} is no longer the live release.`);
    }
    const withdrawal = await withdraw(tx, call, remote);
    if (isOfPartial) return { ...describeChange(live, live), ...withdrawal };

    const target = rollbackTarget(lineup, remote);
    if (!target) {
      throw conflict('no_earlier_release', `${name} has no earlier release that passes the gate.`);
    }

    await pin(tx, target);
    if (live) await tx.db.update(releases).set({ position: null }).where(eq(releases.id, live.id));
    const change = { ...describeChange(live, target), ...withdrawal };
    const summary = `Rolled ${name} back to ${target.version}.`;
    await audit(tx, { actor: actorOf(call), action: 'release.rollback', summary, details: change });
    return change;
  });
}

export function unpinRemote(call: Call<'unpinRemote'>): Promise<Change> {
  return changeReleases(call.context, async (tx, lineup) => {
    const remote = findRemote(lineup, call.params.remote);
    const { name, live, pinned, bundled } = remote;
    const change = { ...describeChange(live, bundled), ...(await withdraw(tx, call, remote)) };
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

/** Each choice ends the remote's partial release. That takes nothing away if it is the one chosen. */
async function withdraw(
  tx: Context,
  call: Parameters<typeof actorOf>[0],
  remote: RemoteState,
  chosen?: StoredRelease,
): Promise<Pick<Change, 'withdrawn'>> {
  const { name, partial } = remote;
  await endPartial(tx, name);
  if (!partial || partial === chosen) return {};
  const summary = `Withdrew the partial release of ${name} ${partial.version}.`;
  await audit(tx, { actor: actorOf(call), action: 'release.withdraw', summary });
  return { withdrawn: partial.version };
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
