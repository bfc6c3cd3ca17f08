import type { Answer, Call, Schemas } from '../plugin/handlers';
import type { StoredRelease } from './catalogue';
import {
  currentLineup,
  gateProblems,
  offeredToPart,
  type RemoteState,
  rollbackTarget,
} from './lineup';
import { scopeOf } from './publisher';
import { releaseFailures } from './tables';

function describePartial(remote: RemoteState): Schemas['PartialRelease'] | undefined {
  const offered = offeredToPart(remote);
  if (!offered?.percent) return undefined;
  const { version, percent } = offered;
  return { version, percent, isRunning: offered === remote.partial };
}

export async function listReleases(call: Call<'listReleases'>): Promise<Answer<'listReleases'>> {
  const lineup = await currentLineup(call.context);
  const failures = await call.context.db
    .select()
    .from(releaseFailures)
    .orderBy(releaseFailures.kind);

  function summarise(stored: StoredRelease): Schemas['ReleaseSummary'] {
    return {
      version: stored.version,
      size: stored.size,
      publishedAt: stored.publishedAt.toISOString(),
      publishedBy: stored.publishedBy,
      lastLiveAt: stored.lastLiveAt?.toISOString() ?? null,
      haltReason: stored.haltReason ?? undefined,
      problems: gateProblems(lineup, stored),
      failures: failures
        .filter((failure) => failure.releaseId === stored.id)
        .map(({ kind, count, message, lastAt }) => ({
          kind,
          count,
          message,
          lastAt: lastAt.toISOString(),
        })),
    };
  }

  const scope = scopeOf(call.request);
  const remotes = lineup
    .filter((remote) => !scope || remote.name === scope)
    .map((remote) => ({
      name: remote.name,
      live: remote.live?.version ?? null,
      pinned: remote.pinned?.version ?? null,
      bundled: remote.bundled?.version ?? null,
      rollbackTo: rollbackTarget(lineup, remote)?.version ?? null,
      partial: describePartial(remote),
      releases: remote.releases.map(summarise),
    }));
  return { remotes };
}
