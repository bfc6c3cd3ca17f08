import { ApiError } from '@guildhall/sdk';
import type { ShellClient } from '../api/createClient';
import { sleep } from '../browser/timing';

const WAITS_BETWEEN_TRIES = [400, 800];

/** False when the server says that the session is over. An outage throws, and signs nobody out. */
export async function renewSession(
  client: ShellClient,
  waits = WAITS_BETWEEN_TRIES,
): Promise<boolean> {
  try {
    await client.POST('/auth/refresh');
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return false;
    const [wait, ...laterWaits] = waits;
    if (wait === undefined) throw error;
    await sleep(wait);
    return renewSession(client, laterWaits);
  }
}
