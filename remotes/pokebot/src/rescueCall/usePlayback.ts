import { useToast } from '@guildhall/sdk';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { atom, useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { type CrySource, loadCry } from './loadCry';
import { playSound, setSpeakerVolume, wakeSpeaker } from './speaker';

function decode(bytes: ArrayBuffer): Promise<AudioBuffer> {
  // Unlike a context that plays, this one may be made before the user has touched the page.
  return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes);
}

/** A cry that is not `eager` loads when `refetch` is called. */
function useCry(source: CrySource, eager: boolean): UseQueryResult<AudioBuffer> {
  return useQuery({
    queryKey: ['cry', source],
    queryFn: async () => decode(await loadCry(source)),
    enabled: eager,
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export const volumeAtom = atom(0.5);

export interface Playback {
  state: 'loading' | 'unavailable' | 'playing' | 'ready';
  sound?: AudioBuffer;
  /** Plays or stops. For a sound that failed to load, it tries again. */
  toggle(): void;
}

export function usePlayback(source: CrySource, eager = false): Playback {
  const toast = useToast();
  const volume = useAtomValue(volumeAtom);
  const cry = useCry(source, eager);
  const [playing, setPlaying] = useState<AudioBuffer>();

  useEffect(() => {
    if (playing) setSpeakerVolume(volume);
  }, [playing, volume]);

  useEffect(() => {
    if (!playing) return undefined;
    return playSound(playing, () => setPlaying(undefined));
  }, [playing]);

  async function play(): Promise<void> {
    wakeSpeaker();
    const { data, error } = cry.data ? cry : await cry.refetch();
    if (data) setPlaying(data);
    else toast.failure(error, 'Failed to load audio data');
  }

  function state(): Playback['state'] {
    if (playing) return 'playing';
    if (cry.isFetching) return 'loading';
    return cry.isError ? 'unavailable' : 'ready';
  }

  return { state: state(), sound: cry.data, toggle: playing ? () => setPlaying(undefined) : play };
}
