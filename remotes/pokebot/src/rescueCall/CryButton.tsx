import { type ButtonProps, IconButton } from '@guildhall/ui';
import { Play, Square, VolumeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CrySource } from './loadCry';
import { type Playback, usePlayback } from './usePlayback';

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

/** Loads its cry at the first press, since a page may list ten of them. */
export function CryButton(source: CrySource): ReactNode {
  const playback = usePlayback(source);
  const variant = playback.state === 'playing' ? 'accent' : 'secondary';
  return <PlaybackButton playback={playback} variant={variant} />;
}
