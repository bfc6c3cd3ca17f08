import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Tone } from '../tokens/tone';
import styles from './Avatar.module.css';
import { useImageSource } from './useImageSource';

interface AvatarProps {
  src?: string | null;
  /** Gives the initial and the colour shown when there is no picture. */
  name: string;
  /** In pixels. */
  size?: number;
  /** For pixel-art portraits. */
  pixelated?: boolean;
  className?: string;
}

const tones: Tone[] = ['primary', 'accent', 'success', 'info', 'warning'];

/** Decorative, so write the name beside it. */
export function Avatar({ src, name, size = 40, pixelated, className }: AvatarProps): ReactNode {
  const image = useImageSource(src);
  const letters = [...name];
  const sum = letters.reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return (
    <span
      aria-hidden
      translate="no"
      className={clsx(styles.avatar, pixelated && styles.pixelated, className)}
      style={{ fontSize: size }}
      data-tone={tones[sum % tones.length]}
    >
      {image.src ? (
        <img {...image} alt="" loading="lazy" />
      ) : (
        <span className={styles.initial} data-initial={letters[0] ?? '?'} />
      )}
    </span>
  );
}
