import { ApiError, type Club, type ThemeSetting } from '@guildhall/sdk';
import {
  BOOT_ELEMENT_ID,
  type BootData,
  type Registry,
  type RuntimeConfig,
} from '@guildhall/sdk/contract';
import { bodyOf } from '../platform/api/bodyOf';
import { createClient } from '../platform/api/createClient';
import { sendWithCredentials } from '../platform/api/sendWithCredentials';
import { type ApiClub, coreOnlyClub, toClub } from '../platform/club/createClub';
import { fetchRegistry } from '../platform/remotes/createRegistry';
import type { ConnectionOptions } from '../platform/session/connectToServer';
import { type ApiUser, toUser } from '../platform/session/toUser';

/** What the shell must know before it can draw anything. */
export interface Startup extends ConnectionOptions {
  registryUrl: string;
  registry: Registry;
  club: Club;
  theme?: ThemeSetting;
  answers?: BootData['answers'];
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  clockOffset: number;
}

const API_URL = '/v1';
const REGISTRY_URL = '/registry.json';

function absolute(url: string): string {
  return new URL(url, location.origin).href.replace(/\/$/, '');
}

function fromBootData(boot: BootData<ApiUser, ApiClub>): Startup {
  return {
    apiUrl: absolute(API_URL),
    registryUrl: REGISTRY_URL,
    registry: boot.registry,
    club: toClub(boot.club),
    user: boot.user === 'unknown' ? undefined : boot.user && toUser(boot.user),
    theme: boot.theme,
    answers: boot.answers,
    clockOffset: Date.parse(boot.now) - Date.now(),
  };
}

async function fetchConfig(): Promise<RuntimeConfig> {
  const response = await fetch('/config.json', { cache: 'no-cache' });
  // A static host answers for a missing file with a 404, or with the page itself.
  const isPage = response.headers.get('Content-Type')?.includes('html');
  if (response.status === 404 || (response.ok && isPage)) return {};
  if (!response.ok) throw await ApiError.from(response);
  return response.json();
}

async function fetchClub(apiUrl: string): Promise<Club> {
  try {
    return toClub(bodyOf(await createClient(apiUrl, sendWithCredentials).GET('/club')));
  } catch (error) {
    if (error instanceof ApiError && !error.isTransient) return coreOnlyClub(undefined);
    throw error;
  }
}

async function fromStaticFiles(): Promise<Startup> {
  const config = await fetchConfig();
  const { registryUrl = REGISTRY_URL, adminDiscordIds } = config;
  const apiUrl = absolute(config.apiUrl ?? API_URL);
  const [registry, club] = await Promise.all([
    fetchRegistry(registryUrl),
    config.club ? coreOnlyClub(config.club) : fetchClub(apiUrl),
  ]);
  return { apiUrl, registryUrl, registry, club, user: undefined, adminDiscordIds, clockOffset: 0 };
}

export async function readStartup(): Promise<Startup> {
  const inlined = document.getElementById(BOOT_ELEMENT_ID)?.textContent;
  return inlined ? fromBootData(JSON.parse(inlined)) : fromStaticFiles();
}
