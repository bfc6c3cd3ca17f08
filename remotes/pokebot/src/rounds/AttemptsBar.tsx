import { ATTEMPTS, type Game } from '@guildhall/rules/pokebot/rounds';
import { ProgressBar } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface AttemptsBarProps {
  game: Game;
  label: string;
  left: number;
}

export function AttemptsBar({ game, label, left }: AttemptsBarProps): ReactNode {
  return (
    <ProgressBar
      segmented
      label={label}
      value={left}
      max={ATTEMPTS[game]}
      valueText={`${left} of ${ATTEMPTS[game]} left`}
      tone={left <= 2 ? 'danger' : 'primary'}
    />
  );
}
