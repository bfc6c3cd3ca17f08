import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';
import { bodyOf } from '../api/bodyOf';

export interface CrySource {
  /** A Pokémon's name, a round's opaque id, or the sound itself as a data URL. */
  name: string;
  kind?: Schemas['ClueKind'];
}

async function fetchSound({ name, kind }: CrySource): Promise<string> {
  if (name.startsWith('data:')) return name;
  const params = { path: { guess_name: name }, query: { kind } };
  const { sound } = await bodyOf(api.client.GET('/pokebot/cries/sound/{guess_name}', { params }));
  return sound;
}

function decode(dataUrl: string): Promise<AudioBuffer> {
  const text = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
  // Unlike a context that plays, this one may be made before the user has touched the page.
  return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.buffer);
}

/** A cry that is not `eager` loads when `refetch` is called. */
export function useCry(source: CrySource, eager: boolean): UseQueryResult<AudioBuffer> {
  return useQuery({
    queryKey: ['cry', source],
    queryFn: async () => decode(await fetchSound(source)),
    enabled: eager,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
