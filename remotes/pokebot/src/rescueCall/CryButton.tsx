import type { ReactNode } from 'react';
import type { CrySource } from './loadCry';
import { PlaybackButton } from './PlaybackButton';
import { usePlayback } from './usePlayback';

/** Loads its cry at the first press, since a page may list ten of them. */
export function CryButton(source: CrySource): ReactNode {
  const playback = usePlayback(source);
  const variant = playback.state === 'playing' ? 'accent' : 'secondary';
  return <PlaybackButton playback={playback} variant={variant} />;
}
