import { useToast } from '@guildhall/sdk';
import { atom, useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import type { CrySource } from './loadCry';
import { playSound, setSpeakerVolume, wakeSpeaker } from './speaker';
import { useCry } from './useCry';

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
