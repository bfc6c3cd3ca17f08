import { ApiError } from '@guildhall/sdk';
import { api, bodyOf, type Schemas } from '../api/api';

export interface CrySource {
  /** A Pokémon's name, a round's opaque id, a sound file's name, or the sound as a data URL. */
  name: string;
  kind?: Schemas['ClueKind'];
}

/** The core API may name a file without naming its host, so the site passes this path on to it. */
const CRY_FILES = '/media/cries/';
const SOUND_FILE = /\.(ogg|mp3|wav)$/i;

function bytesOf(dataUrl: string): ArrayBuffer {
  const text = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return Uint8Array.from(text, (character) => character.charCodeAt(0)).buffer;
}

async function fetchFile(name: string): Promise<ArrayBuffer> {
  const url = new URL(name, location.origin + CRY_FILES);
  // biome-ignore lint/style/noRestrictedGlobals: the host's fetch would send the session along.
  const response = await fetch(url).catch(() => Promise.reject(ApiError.offline()));
  if (!response.ok) throw await ApiError.from(response);
  return response.arrayBuffer();
}

/** The cry's bytes, still encoded. */
export async function loadCry({ name, kind }: CrySource): Promise<ArrayBuffer> {
  if (name.startsWith('data:')) return bytesOf(name);
  if (SOUND_FILE.test(name)) return fetchFile(name);
  const params = { path: { guess_name: name }, query: { kind } };
  const { sound } = await bodyOf(api.client.GET('/pokebot/cries/sound/{guess_name}', { params }));
  return bytesOf(sound);
}
