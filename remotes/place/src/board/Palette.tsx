import { PALETTE } from '@guildhall/rules/place/board';
import { type ReactNode, useId } from 'react';
import styles from './Palette.module.css';

interface PaletteProps {
  color: number | undefined;
  onChange(color: number): void;
}

export function Palette({ color, onChange }: PaletteProps): ReactNode {
  const group = useId();
  return (
    <div role="radiogroup" aria-label="Colour" className={styles.palette}>
      {PALETTE.map(({ name, hex }, index) => (
        <input
          key={name}
          type="radio"
          name={group}
          title={name}
          aria-label={name}
          checked={index === color}
          className={styles.swatch}
          style={{ background: hex }}
          onChange={() => onChange(index)}
        />
      ))}
    </div>
  );
}
