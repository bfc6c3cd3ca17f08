import { readShellStyles } from '@guildhall/rules/releases/styles';
import { CONTRACT_VERSION, type Release } from '@guildhall/sdk/contract';
import { LRUCache } from 'lru-cache';
import { capabilities, description } from '../../core/http/description';
import type { Context } from '../plugin/context';
import type { GuardSteps } from './builds/guardSteps';
import { type Bundle, readBundle } from './builds/readBundle';
import { ApiDescription } from './gate/apiDescription';
import type { Platform } from './gate/platformProblems';

export interface JudgedRelease {
  release: Release;
  guardSteps: GuardSteps;
  /** What this shell and server cannot honour. Collisions depend on what is live, so are not here. */
  problems: string[];
  /** Empty for a release that had been live before this instance met it. */
  styleProblems: string[];
}

/** What one running instance was started with. None of it changes until it restarts. */
interface Installation extends Bundle {
  platform: Platform;
  /** By the release's id. */
  verdicts: LRUCache<number, JudgedRelease>;
}

// Keyed by settings, which an instance's transactions share with it.
const installations = new WeakMap<Context['settings'], Promise<Installation>>();
let serverApi: ApiDescription | undefined;

export function installationOf({ settings }: Context): Promise<Installation> {
  const installation = installations.get(settings) ?? readInstallation(settings.bundleDir);
  installations.set(settings, installation);
  return installation;
}

async function readInstallation(bundleDir: string): Promise<Installation> {
  const bundle = await readBundle(bundleDir);
  serverApi ??= new ApiDescription(description);
  const shell = bundle.shell?.build ?? { contract: CONTRACT_VERSION, shared: {} };
  const sheets = [...(bundle.shell?.files ?? [])]
    .filter(([path]) => path.endsWith('.css'))
    .map(([, content]) => String(content));
  return {
    ...bundle,
    platform: { shell, api: serverApi, capabilities, styles: readShellStyles(sheets) },
    verdicts: new LRUCache({ max: 500 }),
  };
}
