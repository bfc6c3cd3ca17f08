import { EmptyState, Loaded, Pagination, Section, Stack } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { ThumbsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import { CancellationTable } from './CancellationTable';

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
