import { type ButtonProps, IconButton } from '@guildhall/ui';
import { Play, Square, VolumeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Playback } from './usePlayback';

const looks = {
  loading: { label: 'Loading sound...', icon: <Play /> },
  unavailable: { label: 'Sound unavailable', icon: <VolumeOff /> },
  playing: { label: 'Stop cry', icon: <Square fill="currentColor" /> },
  ready: { label: 'Play Pokémon cry', icon: <Play fill="currentColor" /> },
};

interface PlaybackButtonProps extends Pick<ButtonProps, 'size' | 'variant'> {
  playback: Playback;
}

export function PlaybackButton({ playback, ...look }: PlaybackButtonProps): ReactNode {
  const { state, toggle } = playback;
  return <IconButton {...looks[state]} {...look} pending={state === 'loading'} onClick={toggle} />;
}
