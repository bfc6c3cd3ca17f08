import { useFormDialog, useHasApp } from '@guildhall/sdk';
import { Button, Grid, lazyDialog, Page } from '@guildhall/ui';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { AdminHeader } from '../layout/AdminHeader';
import { DiagnosticsCard } from '../notifications/DiagnosticsCard';
import { RoleSyncCard } from '../roles/RoleSyncCard';
import { SeasonCard } from '../season/SeasonCard';
import { SetupCard } from '../setup/SetupCard';
import { UserDirectory } from '../users/UserDirectory';
import megaphone from './megaphone.svg';

const NotificationDialog = lazyDialog(
  async () => (await import('../notifications/NotificationDialog')).NotificationDialog,
);

export function DashboardPage(): ReactNode {
  const [isWriting, setWriting] = useFormDialog('admin.notify.everyone');
  const hasPokebot = useHasApp('pokebot');
  return (
    <Page>
      <AdminHeader
        title="Admin Dashboard"
        subtitle={`Look after the club's people${hasPokebot ? ', its season' : ''} and its news.`}
        art={megaphone}
        actions={
          <Button icon={<Megaphone />} onClick={() => setWriting(true)}>
            Notify All Users
          </Button>
        }
      />
      <SetupCard />
      <Grid min="19rem">
        {hasPokebot && <SeasonCard />}
        <RoleSyncCard />
        <DiagnosticsCard />
      </Grid>
      <UserDirectory />
      {isWriting && <NotificationDialog to="everyone" onClose={() => setWriting(false)} />}
    </Page>
  );
}
