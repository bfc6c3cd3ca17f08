import type { ReactNode } from 'react';
import type { Tone } from '../tokens/tone';
import styles from './ProgressBar.module.css';

interface ProgressBarProps {
  label: string;
  value: number;
  max?: number;
  /** The value in words, such as "3 of 10 left". */
  valueText?: string;
  hideLabel?: boolean;
  /** One block per unit, for small counts such as attempts and tokens. */
  segmented?: boolean;
  tone?: Tone;
}

export function ProgressBar({
  label,
  value,
  max = 100,
  valueText,
  hideLabel,
  segmented,
  tone = 'primary',
}: ProgressBarProps): ReactNode {
  const shown = Math.max(0, Math.min(value, max));
  const share = max > 0 ? shown / max : 0;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={shown}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuetext={valueText}
      className={styles.progress}
      data-tone={tone}
    >
      {!hideLabel && (
        <div className={styles.caption}>
          <span>{label}</span>
          <span className={styles.value}>{valueText}</span>
        </div>
      )}
      {segmented ? (
        <div className={styles.segments}>
          {Array.from({ length: max }, (_, index) => index + 1).map((unit) => (
            <span key={unit} data-filled={unit <= shown || undefined} />
          ))}
        </div>
      ) : (
        <div className={styles.track}>
          <div className={styles.fill} style={{ width: `${share * 100}%` }} />
        </div>
      )}
    </div>
  );
}
