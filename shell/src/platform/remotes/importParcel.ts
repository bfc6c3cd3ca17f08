import { CONTRACT_VERSION, type RegistryRelease, type RemoteParcel } from '@guildhall/sdk/contract';
import { importExposed } from './federation';
import { addHint, entryOf, releaseFiles, spendHint } from './releaseFiles';

/** Which parcel is wanted: an exposed module and, for `./app`, the page to load with it. */
export interface ParcelRequest {
  module: string;
  pathname?: string;
}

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
  const files = release.entry.integrity ? releaseFiles(release, pathname) : [];
  files.forEach(addHint);
  try {
    const exposed = await importExposed(entryOf(release), release.container, module);
    const parcel: RemoteParcel | undefined = Object(exposed).default;
    if (!parcel?.mount) throw new Error(`${module} does not export a parcel as its default.`);
    if (pathname) await parcel.preload?.(pathname);
    return parcel;
  } catch (error) {
    // The entry comes first, and has been asked for already.
    files.slice(1).forEach(spendHint);
    throw error;
  }
}
