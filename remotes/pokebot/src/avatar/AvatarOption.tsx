import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './AvatarOption.module.css';

export type ImageState = 'loaded' | 'failed';

interface AvatarOptionProps {
  id: number;
  src: string;
  /** Undefined while the image loads. */
  state?: ImageState;
  checked: boolean;
  onPick(): void;
  onSettle(state: ImageState): void;
}

export function AvatarOption(props: AvatarOptionProps): ReactNode {
  const { id, src, state, checked, onPick, onSettle } = props;
  return (
    <label className={styles.option}>
      <input
        type="radio"
        name="avatar"
        aria-label={`Avatar ${id}`}
        checked={checked}
        onChange={onPick}
      />
      {state === 'failed' ? (
        <span>Avatar not available</span>
      ) : (
        <img
          src={src}
          alt=""
          onLoad={() => onSettle('loaded')}
          onError={() => onSettle('failed')}
        />
      )}
      {checked && <Check className={styles.check} />}
    </label>
  );
}
