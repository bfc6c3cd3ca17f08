import {
  type RegistryRelease,
  type RegistryRemote,
  toRegistryRelease,
} from '@guildhall/sdk/contract';
import type { FastifyRequest } from 'fastify';
import type { User } from '../accounts/user';
import { absentApps } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { StoredRelease } from './catalogue';
import { currentLineup } from './currentLineup';
import { installationOf } from './installation';
import { fallbackOf, type RemoteState } from './lineup';
import { PREVIEW_EXIT_URL, previewedRelease } from './previews';

/** The release of each remote that this browser runs, whoever is signed in there. */
export async function remotesForBrowser(
  context: Context,
  request: FastifyRequest,
): Promise<RegistryRemote[]> {
  const lineup = await currentLineup(context);
  const previewed = await previewedRelease(context, lineup, request);
  const absent = await absentApps(context);

  return lineup.flatMap((remote): RegistryRemote[] => {
    const { name, live } = remote;
    if (absent.includes(name)) return [];
    // A preview has no fallback: whoever tries a release should see it fail.
    if (previewed?.remote === name && previewed !== live) {
      return [{ ...describeRemote(remote, previewed), preview: { exitUrl: PREVIEW_EXIT_URL } }];
    }
    const fallback = fallbackOf(lineup, remote);
    return live
      ? [{ ...describeRemote(remote, live), fallback: fallback && describe(fallback) }]
      : [];
  });
}

/** Where the apps that the club does not have would be. */
export async function unclaimedPaths(context: Context): Promise<string[]> {
  const { remotes } = await installationOf(context);
  const absent = await absentApps(context);
  return absent.flatMap((name) => remotes.get(name)?.release.manifest.basePath ?? []);
}

/** A remote whose every page is for admins is not mentioned to anyone else. */
export function visibleTo(user: User | null, remotes: RegistryRemote[]): RegistryRemote[] {
  if (user?.isAdmin) return remotes;
  return remotes.filter(({ manifest }) => manifest.routes.some(({ access }) => access !== 'admin'));
}

function describeRemote({ name, bundled }: RemoteState, running: StoredRelease): RegistryRemote {
  const { manifest } = running.release;
  // The server stores what it stores whichever release runs, so a silent one unsays none of that.
  const about = manifest.about ?? bundled?.release.manifest.about;
  const { guardSteps } = running;
  return { name, ...describe(running), manifest: { ...manifest, about }, guardSteps };
}

function describe({ remote, version, release }: StoredRelease): RegistryRelease {
  return toRegistryRelease(release, `/remotes/${remote}/${version}/`);
}
