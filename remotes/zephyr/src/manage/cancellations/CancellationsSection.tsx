import { formatDay } from '@guildhall/rules/common/calendar';
import { formatInstant } from '@guildhall/rules/common/clubTime';
import { useClub } from '@guildhall/sdk';
import {
  EmptyState,
  Loaded,
  Name,
  Pagination,
  Section,
  Stack,
  Table,
  type TableColumn,
} from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { ThumbsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { LateCancellation } from '../../api/types';
import styles from './CancellationsSection.module.css';

export function CancellationsSection(): ReactNode {
  const [page, setPage] = useState(1);
  const late = api.useQuery(
    'get',
    '/zephyr/reports/cancellations',
    { params: { query: { page } } },
    { placeholderData: keepPreviousData },
  );

  return (
    <Section
      title="Same-day cancellations"
      description="Places that were given up on the day itself, newest first."
    >
      <Loaded query={late} title="Could not load the cancellations" level={3} height="14rem">
        {({ cancellations, pages }) =>
          cancellations.length === 0 ? (
            <EmptyState level={3} icon={<ThumbsUp />} tone="success" title="None so far">
              When someone cancels on the day, it shows up here with their reason.
            </EmptyState>
          ) : (
            <Stack>
              <CancellationTable cancellations={cancellations} />
              <Pagination page={page} pages={pages} onChange={setPage} />
            </Stack>
          )
        }
      </Loaded>
    </Section>
  );
}

function CancellationTable({ cancellations }: { cancellations: LateCancellation[] }): ReactNode {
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
