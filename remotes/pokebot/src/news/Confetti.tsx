import type { ReactNode } from 'react';
import styles from './Confetti.module.css';

const TONES = ['primary', 'accent', 'success', 'warning', 'info'];

// Stepping by numbers that share no factor with the range scatters the pieces without randomness.
const PIECES = Array.from({ length: 28 }, (_, index) => ({
  tone: TONES[index % TONES.length],
  left: `${(index * 37) % 100}%`,
  animationDelay: `calc(var(--outcome-delay, 0s) + ${(index * 131) % 900}ms)`,
}));

/** Falls once, over the nearest positioned ancestor. */
export function Confetti(): ReactNode {
  return (
    <div aria-hidden className={styles.confetti}>
      {PIECES.map(({ tone, ...style }) => (
        <span key={style.left} data-tone={tone} style={style} />
      ))}
    </div>
  );
}
