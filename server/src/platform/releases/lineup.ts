import type { RemoteManifest } from '@guildhall/sdk/contract';
import { conflict, notFound } from '../../core/http/failure';
import type { Context } from '../plugin/context';
import { archiveBundle } from './archiveBundle';
import { readCatalogue, type StoredRelease } from './catalogue';
import { collisions } from './gate/collisions';
import { installationOf } from './installation';

export interface RemoteState {
  name: string;
  /** Newest first. */
  releases: StoredRelease[];
  bundled: StoredRelease | undefined;
  pinned: StoredRelease | undefined;
  live: StoredRelease | undefined;
  /** What a part of the signed-in users get in place of `live`. */
  partial?: StoredRelease;
}

/** Every remote, by name, with the release that this instance serves for it. */
export type Lineup = RemoteState[];

/** For a caller outside any transaction. */
export async function currentLineup(context: Context): Promise<Lineup> {
  await archiveBundle(context);
  return readLineup(context);
}

/** Expects the bundled builds to be stored: see `archiveBundle`. */
export async function readLineup(context: Context): Promise<Lineup> {
  const { remotes: bundledBuilds } = await installationOf(context);
  const catalogue = await readCatalogue(context);
  const names = [...new Set(catalogue.map((each) => each.remote))].sort();

  const lineup = names.map((name): RemoteState => {
    const releases = catalogue.filter((each) => each.remote === name);
    const bundledVersion = bundledBuilds.get(name)?.release.version;
    const bundled = releases.find((each) => each.version === bundledVersion);
    const pinned = releases.find((each) => each.isPinned);
    const live = pinned?.problems.length === 0 ? pinned : bundled;
    return { name, releases, bundled, pinned, live };
  });
  // An upgrade may bundle a remote that claims what a pinned release had.
  for (const remote of lineup) {
    if (remote.live && gateProblems(lineup, remote.live).length > 0) remote.live = remote.bundled;
  }
  for (const remote of lineup) {
    const offered = offeredToPart(remote);
    const mayRun = offered && !offered.haltReason && gateProblems(lineup, offered).length === 0;
    if (mayRun) remote.partial = offered;
  }
  return lineup;
}

/** The remote's partial release, even if it has halted or no longer fits. */
export function offeredToPart({ releases, live }: RemoteState): StoredRelease | undefined {
  return releases.find((each) => each.percent !== null && each !== live);
}

export function findRemote(lineup: Lineup, name: string): RemoteState {
  const found = lineup.find((remote) => remote.name === name);
  if (!found) throw notFound('unknown_remote', `There is no remote named ${name}.`);
  return found;
}

export function findRelease(lineup: Lineup, name: string, version: string): StoredRelease {
  const found = findRemote(lineup, name).releases.find((each) => each.version === version);
  if (!found) throw notFound('unknown_release', `There is no release ${version} of ${name}.`);
  return found;
}

export function liveManifests(lineup: Lineup): RemoteManifest[] {
  return lineup
    .flatMap(({ live, partial }) => [live, partial])
    .flatMap((running) => running?.release.manifest ?? []);
}

/**
 * The gate: why this release may not be live now. Styles are judged before a release first goes
 * live, so that an upgrade never takes a club's app offline over them.
 */
export function gateProblems(lineup: Lineup, stored: StoredRelease): string[] {
  const { problems, styleProblems, lastLiveAt, release } = stored;
  return [
    ...problems,
    ...(lastLiveAt ? [] : styleProblems),
    ...new Set(collisions(release.manifest, liveManifests(lineup))),
  ];
}

/** `ofServices` comes from `serviceProblems`, which no transaction may wait for. */
export function passGate(lineup: Lineup, candidate: StoredRelease, ofServices: string[]): void {
  const problems = [...gateProblems(lineup, candidate), ...ofServices];
  if (problems.length === 0) return;
  const verdict = `${candidate.remote} ${candidate.version} cannot run on this server.`;
  throw conflict('gate', [verdict, ...problems].join('\n'));
}

/** The releases that were live before this one and would still pass the gate, latest first. */
function predecessors(lineup: Lineup, { releases, live }: RemoteState): StoredRelease[] {
  return releases
    .filter((each) => each !== live && each.position !== null)
    .filter((each) => gateProblems(lineup, each).length === 0)
    .sort((a, b) => Number(b.position) - Number(a.position));
}

/** What a release is measured against: the one that it replaced or, if it has not, the live one. */
export function releaseBefore(
  { releases, live }: RemoteState,
  release: StoredRelease,
): StoredRelease | undefined {
  const { position, percent } = release;
  if (release !== live && (position === null || percent !== null)) return live;
  return releases
    .filter((each) => each.position !== null && each.position < Number(position))
    .sort((a, b) => Number(b.position) - Number(a.position))[0];
}

export function rollbackTarget(lineup: Lineup, remote: RemoteState): StoredRelease | undefined {
  const { bundled, live } = remote;
  const isBundledUntried = bundled !== live && bundled?.lastLiveAt === null;
  return predecessors(lineup, remote)[0] ?? (isBundledUntried ? bundled : undefined);
}

/** What a browser loads when the live release fails: the latest one that nobody has seen fail. */
export function fallbackOf(lineup: Lineup, remote: RemoteState): StoredRelease | undefined {
  const candidates = predecessors(lineup, remote);
  if (remote.bundled && remote.bundled !== remote.live) candidates.push(remote.bundled);
  return candidates.find((each) => !each.hasFailed) ?? candidates[0];
}
