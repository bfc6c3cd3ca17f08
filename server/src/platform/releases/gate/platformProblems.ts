import type { ShellStyles } from '@guildhall/rules/releases/styles';
import type { Release, ShellBuild } from '@guildhall/sdk/contract';
import semver from 'semver';
import { ApiDescription } from './apiDescription';
import { compareApis } from './compareApis';

/** What the running shell and server offer to a remote. */
export interface Platform {
  shell: Pick<ShellBuild, 'contract' | 'shared'>;
  api: ApiDescription;
  capabilities: readonly string[];
  styles: ShellStyles;
}

/** What a release was built against and this platform cannot honour, a sentence each. */
export function platformProblems(platform: Platform, release: Release, api: unknown): string[] {
  return [
    ...contractProblems(platform, release),
    ...libraryProblems(platform, release),
    ...apiProblems(platform, api),
  ];
}

function contractProblems({ shell }: Platform, release: Release): string[] {
  const builtMajor = `${semver.major(release.contract)}.x`;
  const needed = [`^${release.manifest.contract}`, builtMajor];
  const unmet = needed.find((range) => !semver.satisfies(shell.contract, range));
  return unmet ? [`It needs contract ${unmet}, and the shell offers ${shell.contract}.`] : [];
}

function libraryProblems({ shell }: Platform, release: Release): string[] {
  return Object.entries(release.shared).flatMap(([library, range]) => {
    const provided = shell.shared[library];
    if (provided && semver.satisfies(provided, range)) return [];
    return [`It needs ${library} ${range}, and the shell provides ${provided ?? 'none'}.`];
  });
}

function apiProblems(platform: Platform, api: unknown): string[] {
  try {
    return compareApis(new ApiDescription(api), platform.api, platform.capabilities);
  } catch (error) {
    const isPlain = error instanceof Error && error.name === 'Error';
    return [`Its openapi.json cannot be read: ${isPlain ? error.message : 'it is not OpenAPI'}.`];
  }
}
