import { type ReactNode, useMemo } from 'react';
import styles from './Waveform.module.css';

const BARS = Array.from({ length: 36 }, (_, bar) => bar);

/** The loudness of each slice of a sound, from 0 to 1. */
function loudness(sound: AudioBuffer): number[] {
  const samples = sound.getChannelData(0);
  const width = Math.floor(samples.length / BARS.length);
  const sums = BARS.map((bar) =>
    samples.subarray(bar * width, (bar + 1) * width).reduce((sum, one) => sum + Math.abs(one), 0),
  );
  const loudest = Math.max(...sums) || 1;
  return sums.map((sum) => sum / loudest);
}

interface WaveformProps {
  sound?: AudioBuffer;
  isPlaying: boolean;
}

/** The sound's shape. Its bars light up as they are heard. */
export function Waveform({ sound, isPlaying }: WaveformProps): ReactNode {
  const levels = useMemo(() => sound && loudness(sound), [sound]);
  const barSeconds = (sound?.duration ?? 0) / BARS.length;
  return (
    <div aria-hidden className={styles.waveform} data-playing={isPlaying}>
      {BARS.map((bar) => (
        <span
          key={bar}
          style={{
            scale: `1 ${Math.max(levels?.[bar] ?? 0, 0.06)}`,
            animationDelay: `${bar * barSeconds}s`,
          }}
        />
      ))}
    </div>
  );
}
