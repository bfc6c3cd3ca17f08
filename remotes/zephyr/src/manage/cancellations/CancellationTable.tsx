import { formatDay } from '@guildhall/rules/common/calendar';
import { formatInstant } from '@guildhall/rules/common/clubTime';
import { useClub } from '@guildhall/sdk';
import { Name, Table, type TableColumn } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { LateCancellation } from '../../api/types';
import styles from './CancellationTable.module.css';

export function CancellationTable({
  cancellations,
}: {
  cancellations: LateCancellation[];
}): ReactNode {
  const { timeZone } = useClub();
  const columns: TableColumn<LateCancellation>[] = [
    {
      header: 'Member',
      cell: ({ name }) => (
        <strong className={styles.text}>
          <Name>{name}</Name>
        </strong>
      ),
    },
    {
      header: 'When',
      cell: ({ date, cancelled_at }) =>
        `${formatDay(date, { dateStyle: 'medium' })}, ${formatInstant(cancelled_at, timeZone, { timeStyle: 'short' })}`,
    },
    { header: 'Gave up', cell: ({ amount, equipment }) => `${amount} × ${equipment}` },
    {
      header: 'Reason',
      cell: ({ reason }) => (
        <span className={reason ? styles.text : styles.missing}>{reason ?? 'No reason given'}</span>
      ),
    },
  ];
  return (
    <Table
      caption="Same-day cancellations"
      columns={columns}
      rows={cancellations}
      rowKey={({ id }) => id}
    />
  );
}
