import { counted } from '@guildhall/rules/common/counted';
import { type Booking, tokenCost } from '@guildhall/rules/zephyr/booking';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './TokenCost.module.css';

export function TokenCost({ booking }: { booking: Booking }): ReactNode {
  const cost = tokenCost(booking);
  return (
    <div className={styles.cost} aria-live="polite">
      <Coins />
      <p>
        <strong>{cost > 0 ? `Costs ${counted(cost, 'token')}` : 'No tokens needed'}</strong>
        {explain(booking, cost)}
      </p>
    </div>
  );
}

function explain({ isTeam, tokens }: Booking, cost: number): string {
  if (!isTeam) return 'A personal reservation is one unit, and free.';
  if (cost === 0) return 'Team reservations for today are free.';
  if (cost > tokens) return `You have ${tokens}.`;
  return `You have ${tokens}, and will have ${tokens - cost} left.`;
}
