import { ProgressBar } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useRules } from '../../training/rules';
import { MOST_SEGMENTS } from '../../training/StockMeter';

export function BalanceBar({
  balance,
  label = 'Tokens',
}: {
  balance: number;
  label?: string;
}): ReactNode {
  const { cap } = useRules().tokens;
  return (
    <ProgressBar
      segmented={cap <= MOST_SEGMENTS}
      label={label}
      value={balance}
      max={Math.max(cap, balance)}
      valueText={`${balance} of ${cap}`}
    />
  );
}
