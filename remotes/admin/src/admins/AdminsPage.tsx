import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { useLive } from '@guildhall/sdk';
import {
  Avatar,
  Button,
  CardList,
  IconRow,
  Loaded,
  Name,
  Page,
  SearchField,
  useSettled,
  VisuallyHidden,
} from '@guildhall/ui';
import { ShieldCheck, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Schemas } from '../api/api';
import { AdminHeader } from '../layout/AdminHeader';
import { SplitSection } from '../layout/SplitSection';
import { useUserPage } from '../users/useUserPage';
import { AddAdminDialog, type Person, RemoveAdminDialog } from './AdminDialogs';
import keys from './keys.svg';

type Admin = Schemas['Admin'];

function standingOf(admin: Admin, isOnly: boolean): string {
  if (admin.is_fixed) return "Named in the server's settings, and can only be removed there.";
  if (isOnly) return 'The last admin cannot be removed.';
  return admin.in_guild ? 'Added here.' : "Added here, and not in the club's Discord server.";
}

interface RowProps {
  name: string;
  avatar?: string | null;
  detail: ReactNode;
  action?: { label: string; run(): void };
}

function PersonRow({ name, avatar, detail, action }: RowProps): ReactNode {
  const button = action && (
    <Button variant="secondary" size="sm" onClick={action.run}>
      {action.label}
      <VisuallyHidden>: {name}</VisuallyHidden>
    </Button>
  );
  return (
    <li>
      <IconRow
        icon={<Avatar name={name} src={avatar} size={36} />}
        title={<Name>{name}</Name>}
        end={button}
      >
        {detail}
      </IconRow>
    </li>
  );
}

function CurrentAdmins({ admins }: { admins: Admin[] }): ReactNode {
  const [leaving, setLeaving] = useState<Person>();
  const isOnly = admins.length === 1;
  return (
    <>
      <CardList>
        {admins.map((admin) => {
          const remove = {
            label: 'Remove',
            run: () => setLeaving({ id: admin.user_id, username: admin.username }),
          };
          return (
            <PersonRow
              key={admin.user_id}
              name={admin.username}
              avatar={admin.avatar}
              detail={standingOf(admin, isOnly)}
              action={admin.is_fixed || isOnly ? undefined : remove}
            />
          );
        })}
      </CardList>
      {leaving && <RemoveAdminDialog person={leaving} onClose={() => setLeaving(undefined)} />}
    </>
  );
}

function Candidates({ search, admins }: { search: string; admins: Admin[] }): ReactNode {
  const query = useUserPage(search, 1);
  const [chosen, setChosen] = useState<Person>();
  return (
    <Loaded query={query} title="Failed to search" height={80}>
      {({ users, paging }) => (
        <>
          <p role="status">
            {users.length === 0 &&
              'Nobody matches. Someone who has never logged in is not here yet.'}
            {paging.pages > 1 && 'These are the first matches. Type more to narrow them down.'}
          </p>
          {users.length > 0 && (
            <CardList>
              {users.map((user) => {
                const isAdmin = admins.some((admin) => admin.user_id === user.id);
                return (
                  <PersonRow
                    key={user.id}
                    name={user.username}
                    detail={isAdmin ? 'Already an admin.' : `Discord ${user.discord_id}`}
                    action={
                      isAdmin ? undefined : { label: 'Make Admin', run: () => setChosen(user) }
                    }
                  />
                );
              })}
            </CardList>
          )}
          {chosen && <AddAdminDialog person={chosen} onClose={() => setChosen(undefined)} />}
        </>
      )}
    </Loaded>
  );
}

export function AdminsPage(): ReactNode {
  const query = api.useQuery('get', '/admin/admins');
  useLive('admins', ['/admin/admins']);
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  return (
    <Page>
      <AdminHeader
        art={keys}
        tone="info"
        title="Admins"
        subtitle="Share the work, or hand over to next year's board."
      />
      <SplitSection
        title="Current admins"
        icon={<ShieldCheck />}
        description="The board's and moderators' rights come from their Discord roles, not from here."
      >
        <Loaded query={query} title="Failed to load the admins" height={80}>
          {({ admins }) => <CurrentAdmins admins={admins} />}
        </Loaded>
      </SplitSection>
      <SplitSection
        title="Add an admin"
        icon={<UserPlus />}
        description="They need to have logged in once."
      >
        <SearchField
          label="Find a person"
          placeholder="Username, nickname or Discord id"
          maxLength={ADMIN_TEXT_LIMITS.search}
          value={typed}
          onChange={setTyped}
        />
        {search && <Candidates search={search} admins={query.data?.admins ?? []} />}
      </SplitSection>
    </Page>
  );
}
