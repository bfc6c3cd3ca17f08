import { formatDay } from '@guildhall/rules/common/calendar';
import { EmptyState, Pagination, Stack, VisuallyHidden } from '@guildhall/ui';
import { Gift, type LucideIcon, Monitor, PenLine, Sparkles, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TokenEntry, TokenLedger } from '../api/types';
import styles from './Ledger.module.css';

const kinds: Record<TokenEntry['kind'], { label: string; Icon: LucideIcon }> = {
  start: { label: 'Starting tokens', Icon: Sparkles },
  grant: { label: 'Token refresh', Icon: Gift },
  reservation: { label: 'Team reservation', Icon: Monitor },
  refund: { label: 'Refund', Icon: Undo2 },
  correction: { label: 'Correction by the board', Icon: PenLine },
};

interface LedgerProps {
  ledger: TokenLedger;
  onPageChange: (page: number) => void;
}

export function Ledger({ ledger, onPageChange }: LedgerProps): ReactNode {
  if (ledger.entries.length === 0) {
    return (
      <EmptyState compact level={3} title="No token history yet">
        Grants, reservations and refunds will be listed here.
      </EmptyState>
    );
  }
  return (
    <Stack>
      <ol aria-label="Token history" className={styles.entries}>
        {ledger.entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
      <Pagination
        label="Token history pages"
        page={ledger.page}
        pages={ledger.pages}
        onChange={onPageChange}
      />
    </Stack>
  );
}

function Entry({ entry }: { entry: TokenEntry }): ReactNode {
  const { label, Icon } = kinds[entry.kind];
  const isDebit = entry.amount < 0;
  return (
    <li className={styles.entry} data-tone={isDebit ? 'primary' : 'success'}>
      <span className={styles.icon}>
        <Icon size={18} />
      </span>
      <p className={styles.what}>
        <strong>{label}</strong>
        {entry.note && <small>{entry.note}</small>}
        <small>{formatDay(entry.date, { dateStyle: 'medium' })}</small>
      </p>
      <p className={styles.sums}>
        <strong className={styles.amount}>
          {isDebit ? '−' : '+'}
          {Math.abs(entry.amount)}
          <VisuallyHidden> tokens, </VisuallyHidden>
        </strong>
        <small>Balance {entry.balance}</small>
      </p>
    </li>
  );
}
