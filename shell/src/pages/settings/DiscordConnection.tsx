import { useInvalidate, useSession, useSignedInUser, useToast } from '@guildhall/sdk';
import { Button, Card, FloatingBar, Loaded, Section, Stack } from '@guildhall/ui';
import { KeyRound, RefreshCw, UsersRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import { createSnooze } from '../../platform/browser/storedValue';
import { STATUS_MS } from '../account/statusMs';
import { CommitteeRoles } from '../profile/CommitteeRoles';
import { AccessRoles } from './AccessRoles';
import { ConnectDiscordButton } from './ConnectDiscordButton';
import { DiscordAccount } from './DiscordAccount';

const REMINDER_DAYS = 30;

export function DiscordConnection(): ReactNode {
  const user = useSignedInUser();
  const session = useSession();
  const toast = useToast();
  const invalidate = useInvalidate();
  const committees = api.useQuery('get', '/user/committee-roles');

  const reminder = createSnooze(`roleSync.${user.id}`, REMINDER_DAYS);
  const [isReminding, setIsReminding] = useState(() => !reminder.isActive());
  function stopReminding(): void {
    reminder.start();
    setIsReminding(false);
  }

  const syncing = api.useMutation('post', '/user/sync-discord-roles', {
    async onSuccess() {
      await Promise.all([session.refresh(), invalidate('/user/committee-roles')]);
      stopReminding();
      toast.success('Discord roles synced successfully!', STATUS_MS);
    },
    onError: (error) => toast.failure(error, 'Failed to sync Discord roles. Please try again.'),
  });
  const sync = { pending: syncing.isPending, onClick: () => syncing.mutate({}) };

  return (
    <Stack gap={5}>
      <DiscordAccount>
        <Button icon={<RefreshCw />} {...sync}>
          Sync
        </Button>
        <ConnectDiscordButton variant="secondary">Reconnect</ConnectDiscordButton>
      </DiscordAccount>

      <Card>
        <Section title="Access Roles" icon={<KeyRound />}>
          <AccessRoles roles={user} />
        </Section>
      </Card>

      <Card>
        <Section title="Committee Roles" icon={<UsersRound />}>
          <Loaded
            query={committees}
            compact
            level={3}
            title="Failed to load your committee roles."
            height="1.75rem"
          >
            {({ committee_roles: roles }) =>
              roles.length > 0 ? <CommitteeRoles roles={roles} /> : <p>You are on no committee.</p>
            }
          </Loaded>
        </Section>
      </Card>

      <FloatingBar open={isReminding} message="New role? Sync to use it here.">
        <Button variant="secondary" onClick={stopReminding}>
          Dismiss
        </Button>
        <Button {...sync}>Sync Now</Button>
      </FloatingBar>
    </Stack>
  );
}
