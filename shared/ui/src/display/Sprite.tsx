import clsx from 'clsx';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Sprite.module.css';
import { useImageSource } from './useImageSource';

interface SpriteProps {
  src?: string | null;
  /** Empty when the name stands beside the sprite. */
  alt: string;
  /** The side of the reserved square in pixels. Multiples of 96 are the crispest. */
  size?: number;
  loading?: 'lazy' | 'eager';
  className?: string;
}

export function Sprite({ src, alt, size = 96, loading, className }: SpriteProps): ReactNode {
  const image = useImageSource(src);
  if (!image.src) {
    return (
      <span
        role="img"
        aria-label={alt}
        aria-hidden={alt ? undefined : true}
        className={clsx(styles.missing, className)}
        style={{ width: size }}
      >
        <CircleHelp size="40%" />
      </span>
    );
  }
  return (
    <img
      {...image}
      alt={alt}
      width={size}
      height={size}
      loading={loading}
      draggable={false}
      className={clsx(styles.sprite, className)}
    />
  );
}
