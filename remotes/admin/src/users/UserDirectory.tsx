import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { formatNumber } from '@guildhall/rules/common/counted';
import { cleanText } from '@guildhall/rules/common/text';
import { useHasApp } from '@guildhall/sdk';
import {
  Cluster,
  EmptyState,
  Grid,
  LoadFailure,
  Pagination,
  SearchField,
  Section,
  Skeleton,
  useSettled,
} from '@guildhall/ui';
import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { UserCard } from './UserCard';
import styles from './UserDirectory.module.css';
import { type UserPage, useUserPage } from './useUserPage';

const CARD_WIDTH = '19rem';

function describePage({ matching, total, page, pages }: UserPage['paging']): string {
  const showing = `Showing ${formatNumber(matching)} of ${formatNumber(total)} users`;
  return pages > 1 ? `${showing}, page ${page} of ${formatNumber(pages)}` : showing;
}

export function UserDirectory(): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useSettled(cleanText(typed));
  const [turned, setTurned] = useState({ search, page: 1 });
  const query = useUserPage(search, turned.search === search ? turned.page : 1);
  const { data } = query;
  const hasPokebot = useHasApp('pokebot');

  return (
    <Section title="Users" icon={<Users />}>
      <Cluster gap={3} justify="space-between">
        <SearchField
          className={styles.search}
          label="Search users"
          placeholder={hasPokebot ? 'User or Pokémon' : 'User'}
          maxLength={ADMIN_TEXT_LIMITS.search}
          value={typed}
          onChange={setTyped}
        />
        <p role="status" className={styles.count}>
          {data && describePage(data.paging)}
        </p>
      </Cluster>
      <div className={styles.results} aria-busy={query.isPending || query.isPlaceholderData}>
        {data && <UserCards users={data.users} />}
        {query.isError && !data && (
          <LoadFailure compact level={3} title="Failed to load users" query={query} />
        )}
        {query.isPending && (
          <Grid min={CARD_WIDTH}>
            {[1, 2, 3].map((key) => (
              <Skeleton key={key} shape="card" height={380} />
            ))}
          </Grid>
        )}
      </div>
      {data && (
        <Pagination
          label="Pages of users"
          page={data.paging.page}
          pages={data.paging.pages}
          onChange={(page) => setTurned({ search, page })}
        />
      )}
    </Section>
  );
}

function UserCards({ users }: Pick<UserPage, 'users'>): ReactNode {
  const hasPokebot = useHasApp('pokebot');
  if (users.length === 0) {
    return (
      <EmptyState illustration="search" level={3} title="No users found">
        {hasPokebot
          ? "Try part of a username, a Discord id or a Pokémon's name."
          : 'Try part of a username or a Discord id.'}
      </EmptyState>
    );
  }
  return (
    <Grid min={CARD_WIDTH} keepColumns>
      {users.map((user) => (
        <UserCard key={user.id} user={user} />
      ))}
    </Grid>
  );
}
