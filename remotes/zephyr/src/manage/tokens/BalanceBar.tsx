import { TOKEN_CAP } from '@guildhall/rules/zephyr/tokens';
import { ProgressBar } from '@guildhall/ui';
import type { ReactNode } from 'react';

export function BalanceBar({
  balance,
  label = 'Tokens',
}: {
  balance: number;
  label?: string;
}): ReactNode {
  return (
    <ProgressBar
      segmented
      label={label}
      value={balance}
      max={TOKEN_CAP}
      valueText={`${balance} of ${TOKEN_CAP}`}
    />
  );
}
