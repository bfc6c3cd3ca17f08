import { counted } from '@guildhall/rules/common/counted';
import {
  Card,
  Checkbox,
  Cluster,
  EmptyState,
  Loaded,
  Pagination,
  SearchField,
  Stack,
  useSettled,
} from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import { Link } from '../../platform/routing/Link';
import { ModerationPage } from './ModerationPage';
import styles from './moderation.module.css';
import { filePath, type Person, PersonLine } from './person';

function People({ people }: { people: Person[] }): ReactNode {
  if (people.length === 0) return <EmptyState title="Nobody found" illustration="search" />;
  return (
    <Stack as="ul" gap={3}>
      {people.map((person) => (
        <li key={person.id}>
          <Card as={Link} to={filePath(person)} padding="sm">
            <PersonLine person={person} end={<ChevronRight />} />
          </Card>
        </li>
      ))}
    </Stack>
  );
}

export function PeopleSearchPage(): ReactNode {
  const [wanted, setWanted] = useState({ search: '', suspended: false, page: 1 });
  const search = useSettled(wanted.search).trim();
  const query = api.useQuery(
    'get',
    '/moderation/users',
    { params: { query: { ...wanted, search } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <ModerationPage>
      <Stack gap={2}>
        <SearchField
          label="Find someone"
          placeholder="Username, nickname or name"
          maxLength={100}
          value={wanted.search}
          onChange={(search) => setWanted({ ...wanted, search, page: 1 })}
        />
        <Cluster justify="space-between">
          <Checkbox
            label="Suspended only"
            checked={wanted.suspended}
            onChange={({ target }) => setWanted({ ...wanted, suspended: target.checked, page: 1 })}
          />
          <p role="status" className={styles.muted}>
            {query.data && counted(query.data.total, 'person', 'people')}
          </p>
        </Cluster>
      </Stack>
      <Loaded query={query} title="Failed to load people." height={[72, 72, 72, 72, 72]}>
        {({ people, page, pages }) => (
          <>
            <People people={people} />
            <Pagination
              page={page}
              pages={pages}
              onChange={(page) => setWanted({ ...wanted, page })}
            />
          </>
        )}
      </Loaded>
    </ModerationPage>
  );
}
