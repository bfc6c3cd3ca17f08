import { counted } from '@guildhall/rules/common/counted';
import { useCapability, useInvalidate, useSession, useToast } from '@guildhall/sdk';
import { Alert, Button, Loaded } from '@guildhall/ui';
import { RefreshCw, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';
import { ToolCard } from '../layout/ToolCard';
import { ClubTime } from '../time/ClubTime';

export function RoleSyncCard(): ReactNode {
  const toast = useToast();
  const session = useSession();
  const invalidate = useInvalidate();
  const hasReport = useCapability('role-sync-report');
  const sync = api.useMutation('post', '/user/sync-all-discord-roles', {
    async onSuccess() {
      toast.success('Successfully synced all Discord roles');
      await Promise.allSettled([session.refresh()]);
    },
    onError: (error) => toast.failure(error, 'Failed to sync Discord roles'),
    onSettled: () => invalidate('/user/last-role-sync', '/admin'),
  });

  return (
    <ToolCard
      title="Discord Roles"
      icon={<ShieldCheck />}
      tone="accent"
      action={
        <Button
          variant="secondary"
          fullWidth
          icon={<RefreshCw />}
          pending={sync.isPending}
          onClick={() => sync.mutate({})}
        >
          Sync All Discord Roles
        </Button>
      }
    >
      {hasReport && <LastSync />}
      <p>Reads everyone's roles from the club's Discord server, and updates their accounts.</p>
    </ToolCard>
  );
}

function LastSync(): ReactNode {
  const query = api.useQuery('get', '/user/last-role-sync');
  return (
    <Loaded query={query} compact level={3} title="Failed to load the last sync" height={116}>
      {({ sync }) => <SyncReport sync={sync} />}
    </Loaded>
  );
}

function SyncReport({ sync }: { sync: Schemas['RoleSync'] | null }): ReactNode {
  if (!sync) {
    return <Alert title="No full sync yet">Roles also sync at each login, and once a day.</Alert>;
  }
  return (
    <Alert
      tone={sync.succeeded ? 'success' : 'warning'}
      title={sync.succeeded ? 'The last sync worked' : 'The last sync failed'}
    >
      <p>
        {sync.error ??
          `${counted(sync.members_seen, 'member')} read, ${counted(sync.users_changed, 'account')} changed.`}
      </p>
      <p>
        {sync.trigger === 'daily' ? 'Daily run' : 'By an admin'}, <ClubTime at={sync.finished_at} />
      </p>
    </Alert>
  );
}
