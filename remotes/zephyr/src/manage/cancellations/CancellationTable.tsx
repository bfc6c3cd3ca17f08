import { formatDay } from '@guildhall/rules/common/calendar';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { useClub } from '@guildhall/sdk';
import { Name, Table, type TableColumn } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { LateCancellation } from '../../api/types';
import { zoneNote } from '../../events/timing';
import styles from './CancellationTable.module.css';

export function CancellationTable({
  cancellations,
}: {
  cancellations: LateCancellation[];
}): ReactNode {
  const { timeZone } = useClub();
  const clock = dateFormat({ timeStyle: 'short', timeZone });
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
        `${formatDay(date, { dateStyle: 'medium' })}, ${clock.format(new Date(cancelled_at))}${zoneNote(new Date(cancelled_at), timeZone)}`,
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
