import { Avatar, Card, Name } from '@guildhall/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { TokenHolder } from '../../api/types';
import { BalanceBar } from './BalanceBar';
import styles from './HolderCard.module.css';

const roles: Record<TokenHolder['role'], string> = {
  board: 'Board Member',
  captain: 'Captain',
  former: 'No longer has the role',
};

export function HolderCard({ holder }: { holder: TokenHolder }): ReactNode {
  return (
    <Card as={Link} to={`/zephyr/manage/tokens/${holder.user_id}`} className={styles.card}>
      <div className={styles.person}>
        <Avatar name={holder.name} size={44} />
        <p>
          <strong>
            <Name>{holder.name}</Name>
          </strong>{' '}
          <small>{roles[holder.role]}</small>
        </p>
        <ChevronRight />
      </div>
      <BalanceBar balance={holder.balance} />
    </Card>
  );
}
