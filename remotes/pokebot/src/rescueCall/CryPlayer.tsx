import { useAtom } from 'jotai';
import { Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Clue } from '../rounds/gameRules';
import { PlaybackButton } from './CryButton';
import styles from './CryPlayer.module.css';
import { type Playback, usePlayback, volumeAtom } from './usePlayback';
import { Waveform } from './Waveform';

const STATUS: Record<Playback['state'], string> = {
  loading: 'Loading sound...',
  unavailable: 'Failed to load audio data',
  playing: 'Playing',
  ready: 'Who is calling for help?',
};

/** The round's mystery cry. */
export function CryPlayer({ clue }: { clue: Clue }): ReactNode {
  const playback = usePlayback({ name: clue.cries_number ?? '' }, true);
  const [volume, setVolume] = useAtom(volumeAtom);

  return (
    <figure className={styles.player}>
      <div className={styles.radio} data-theme="dark">
        <PlaybackButton playback={playback} size="lg" variant="primary" />
        <Waveform sound={playback.sound} isPlaying={playback.state === 'playing'} />
        <p className={styles.status}>{STATUS[playback.state]}</p>
        <label className={styles.volume}>
          <Volume2 size={20} />
          <input
            type="range"
            aria-label="Volume"
            min={0}
            max={1}
            step={0.1}
            value={volume}
            onChange={(event) => setVolume(event.target.valueAsNumber)}
          />
        </label>
      </div>
      <figcaption>
        {clue.clue_kind === 'call'
          ? 'A synthesized call: heavier sounds lower, and taller lasts longer. Compare it with the guesses.'
          : 'A real cry. Compare it with the guesses.'}
      </figcaption>
    </figure>
  );
}
