import { Badge } from '@guildhall/ui';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmedButton } from './ConfirmedButton';

interface RerollButtonProps {
  label: string;
  rerolls: number;
  onReroll(): Promise<unknown>;
}

export function RerollButton({ label, rerolls, onReroll }: RerollButtonProps): ReactNode {
  return (
    <ConfirmedButton
      variant="secondary"
      icon={<Dices />}
      disabledReason={rerolls ? null : 'You have used your reroll.'}
      question="You only have 1 reroll available and you can't go back to previous options. Are you sure you want to reroll?"
      confirmLabel="Reroll"
      onConfirm={onReroll}
    >
      {label}{' '}
      <Badge tone={rerolls ? 'accent' : 'neutral'}>{rerolls ? `${rerolls} left` : 'Used'}</Badge>
    </ConfirmedButton>
  );
}
