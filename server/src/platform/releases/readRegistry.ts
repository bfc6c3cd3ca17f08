import {
  type RegistryRelease,
  type RegistryRemote,
  toRegistryRelease,
} from '@guildhall/sdk/contract';
import type { FastifyRequest } from 'fastify';
import type { User } from '../accounts/user';
import { lastUserId } from '../auth/cookies';
import { absentUnder, readClubSettings } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { StoredRelease } from './catalogue';
import { currentLineup, fallbackOf, type RemoteState } from './lineup';
import { releaseFor } from './partialRelease';
import { PREVIEW_EXIT_URL, previewedRelease } from './previews';

/** The release of each remote that this browser runs. */
export async function registryForBrowser(
  context: Context,
  request: FastifyRequest,
): Promise<{ remotes: RegistryRemote[]; unclaimed: string[] }> {
  const lineup = await currentLineup(context);
  const previewed = await previewedRelease(context, lineup, request);
  const saved = await readClubSettings(context);
  const absent = absentUnder(context, saved);
  // Most visits begin with a lapsed session, and their first page must be on the user's side too.
  const userId = lineup.some(({ partial }) => partial)
    ? await lastUserId(context, request)
    : undefined;

  const remotes = lineup.flatMap((remote): RegistryRemote[] => {
    const { name, live } = remote;
    if (absent.includes(name)) return [];
    const feature = context.features.find((each) => each.name === name);
    const optionalSteps = feature?.clubSettings?.optionalSteps?.(saved) ?? [];
    // A preview has no fallback: whoever tries a release should see it fail.
    if (previewed?.remote === name && previewed !== live) {
      const preview = { exitUrl: PREVIEW_EXIT_URL };
      return [{ ...describeRemote(remote, previewed, optionalSteps), preview }];
    }
    const given = releaseFor(context, remote, userId);
    const fallback = given === live ? fallbackOf(lineup, remote) : live;
    return given
      ? [
          {
            ...describeRemote(remote, given, optionalSteps),
            fallback: fallback && describe(fallback),
          },
        ]
      : [];
  });
  const unclaimed = lineup
    .filter(({ name }) => absent.includes(name))
    .flatMap(({ live }) => live?.release.manifest.basePath ?? []);
  return { remotes, unclaimed };
}

/** A remote whose every page is for admins is not mentioned to anyone else. */
export function visibleTo(user: User | null, remotes: RegistryRemote[]): RegistryRemote[] {
  if (user?.isAdmin) return remotes;
  return remotes.filter(({ manifest }) => manifest.routes.some(({ access }) => access !== 'admin'));
}

function describeRemote(
  { name, bundled }: RemoteState,
  running: StoredRelease,
  optionalSteps: string[],
): RegistryRemote {
  const { manifest } = running.release;
  // The server stores what it stores whichever release runs, so a silent one unsays none of that.
  const about = manifest.about ?? bundled?.release.manifest.about;
  const guardSteps = Object.fromEntries(
    Object.entries(running.guardSteps).map(([step, rule]) => [
      step,
      optionalSteps.includes(step) ? { ...rule, optional: true } : rule,
    ]),
  );
  return { name, ...describe(running), manifest: { ...manifest, about }, guardSteps };
}

function describe({ remote, version, release }: StoredRelease): RegistryRelease {
  return toRegistryRelease(release, `/remotes/${remote}/${version}/`);
}
