import {
  CONTRACT_VERSION,
  LOAD_TIMEOUT_MS,
  type RegistryRelease,
  type RemoteParcel,
} from '@guildhall/sdk/contract';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import { addHint, entryOf, type ReleaseFile, releaseFiles, spendHint } from './releaseFiles';

/** Which parcel is wanted: an exposed module and, for `./app`, the page to load with it. */
export interface ParcelRequest {
  module: string;
  pathname?: string;
}

const entries = new Map<string, ReleaseFile>();

registerPlugins([
  {
    // A release's chunks are checked by its entry, and the entry is checked here.
    name: 'guildhall-integrity',
    createScript({ url, remoteInfo }) {
      const script = document.createElement('script');
      script.crossOrigin = 'anonymous';
      script.integrity = entries.get(remoteInfo?.name ?? '')?.integrity ?? '';
      script.src = url;
      return { script, timeout: LOAD_TIMEOUT_MS };
    },
  },
]);

/** A server's gate checks this too, but static hosting has no gate. */
function checkContract({ manifest }: RegistryRelease): void {
  const [major, minor = 0] = CONTRACT_VERSION.split('.').map(Number);
  const [neededMajor, neededMinor = 0] = manifest.contract.split('.').map(Number);
  if (neededMajor === major && neededMinor <= minor) return;
  throw new Error(`It needs contract ${manifest.contract}, and this is ${CONTRACT_VERSION}.`);
}

export async function importParcel(
  release: RegistryRelease,
  { module, pathname }: ParcelRequest,
): Promise<RemoteParcel> {
  checkContract(release);
  // Each version is a remote of its own to the runtime, so old and new can run in one page.
  const name = `${release.manifest.name}_${release.version}`;
  if (!entries.has(name)) {
    const entry = entryOf(release);
    entries.set(name, entry);
    registerRemotes([{ name, entry: entry.url, entryGlobalName: release.container }]);
  }

  const files = release.entry.integrity ? releaseFiles(release, pathname) : [];
  files.forEach(addHint);
  try {
    const exposed = await loadRemote<{ default?: RemoteParcel }>(name + module.slice(1));
    const parcel = exposed?.default;
    if (!parcel?.mount) throw new Error(`${module} does not export a parcel as its default.`);
    if (pathname) await parcel.preload?.(pathname);
    return parcel;
  } catch (error) {
    // The entry comes first, and has been asked for already.
    files.slice(1).forEach(spendHint);
    throw error;
  }
}
