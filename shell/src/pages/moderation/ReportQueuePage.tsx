import { counted } from '@guildhall/rules/common/counted';
import {
  Badge,
  ButtonLink,
  Card,
  Cluster,
  EmptyState,
  Loaded,
  Name,
  Pagination,
  Stack,
  VisuallyHidden,
} from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { Link } from '../../platform/routing/Link';
import { ModerationPage } from './ModerationPage';
import { filePath, type Person, PersonLine } from './person';
import { Statement } from './Statement';

const SHOWN_REPORTS = 3;

interface Case {
  person: Person;
  reports: components['schemas']['ProfileReport'][];
}

function CaseCard({ person, reports }: Case): ReactNode {
  return (
    <Card as="li">
      <Stack>
        <PersonLine person={person} />
        <Stack as="ul" gap={3}>
          {reports.slice(0, SHOWN_REPORTS).map(({ id, reason, reporter, at }) => (
            <Statement key={id} words={reason} by={reporter} at={at} />
          ))}
        </Stack>
        <Cluster justify="space-between">
          <Badge tone="warning">{counted(reports.length, 'report')}</Badge>
          <ButtonLink as={Link} to={filePath(person)}>
            Review{' '}
            <VisuallyHidden>
              <Name>{person.username}</Name>
            </VisuallyHidden>
          </ButtonLink>
        </Cluster>
      </Stack>
    </Card>
  );
}

export function ReportQueuePage(): ReactNode {
  const [page, setPage] = useState(1);
  const query = api.useQuery(
    'get',
    '/moderation/reports',
    { params: { query: { page } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <ModerationPage>
      <Loaded query={query} title="Failed to load the reports." height={['13rem', '13rem']}>
        {(queue) =>
          queue.total === 0 ? (
            <EmptyState title="No open reports" illustration="trophy">
              When a member reports a profile, it waits for you here.
            </EmptyState>
          ) : (
            <>
              <Stack as="ul" gap={3}>
                {queue.cases.map((each) => (
                  <CaseCard key={each.person.id} {...each} />
                ))}
              </Stack>
              <Pagination page={queue.page} pages={queue.pages} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </ModerationPage>
  );
}
