import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Registry,
  type RegistryRemote,
  type Release,
  type RuntimeConfig,
  toRegistryRelease,
} from '@guildhall/sdk/contract';
import { OperatorError } from '../../../core/OperatorError';
import { withoutSourceMaps, writeFolder } from '../../releases/builds/files';
import { guardStepsOf } from '../../releases/builds/guardSteps';
import { readBundle } from '../../releases/builds/readBundle';

export interface SitePlan {
  bundleDir: string;
  config: RuntimeConfig;
  /** By remote: the address of the folder that holds its versions, if not this site's. */
  remoteUrls: Map<string, string>;
}

/**
 * Writes the front end as static files. In a folder that holds an earlier site it deletes nothing,
 * so that open tabs keep working, and each replaced release becomes its successor's fallback.
 */
export async function assembleSite(folder: string, plan: SitePlan): Promise<Registry> {
  const { shell, remotes, warnings } = await readBundle(plan.bundleDir);
  if (!shell) throw new OperatorError('The shell is not built. Run "npm run build" first.');
  if (warnings.length > 0) throw new OperatorError(warnings.join('\n'));
  for (const name of plan.remoteUrls.keys()) {
    if (!remotes.has(name)) throw new OperatorError(`There is no built remote named ${name}.`);
  }

  const earlier = await readEarlierRegistry(folder);
  const registry: Registry = { remotes: [] };
  for (const [name, { release, api, files }] of remotes) {
    await writeFolder(join(folder, 'remotes', name, release.version), withoutSourceMaps(files));
    const address = plan.remoteUrls.get(name) ?? `/remotes/${name}`;
    const replaced = earlier.remotes.find((remote) => remote.name === name);
    const guardSteps = guardStepsOf(release.manifest, api, remotes.values());
    registry.remotes.push({ ...registryEntry(release, address, replaced), guardSteps });
  }
  // The registry goes last, so that it never names a file that is not there yet.
  const files = new Map(shell.files)
    .set('config.json', toJson(plan.config))
    .set('registry.json', toJson(registry));
  await writeFolder(folder, files);
  return registry;
}

function registryEntry(
  release: Release,
  address: string,
  replaced?: RegistryRemote,
): RegistryRemote {
  const baseUrl = `${address.replace(/\/$/, '')}/${release.version}/`;
  const entry = { name: release.name, ...toRegistryRelease(release, baseUrl) };
  if (!replaced) return entry;
  const { name: _name, guardSteps: _steps, fallback, ...previous } = replaced;
  return { ...entry, fallback: previous.version === release.version ? fallback : previous };
}

async function readEarlierRegistry(folder: string): Promise<Registry> {
  const file = join(folder, 'registry.json');
  if (!existsSync(file)) return { remotes: [] };
  try {
    return { remotes: [...JSON.parse(await readFile(file, 'utf8')).remotes] };
  } catch {
    throw new OperatorError(`${file} is not a registry. Mend it, or choose another folder.`);
  }
}

function toJson(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
