import { useSignedInUser } from '@guildhall/sdk';
import { Card, EmptyState } from '@guildhall/ui';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountPage } from '../account/AccountPage';
import { ConnectDiscordButton } from './ConnectDiscordButton';
import { DiscordConnection } from './DiscordConnection';

export function DiscordPage(): ReactNode {
  const { discordId } = useSignedInUser();
  return (
    <AccountPage title="Discord" subtitle="Your roles in the club come from its Discord server.">
      {discordId ? (
        <DiscordConnection />
      ) : (
        <Card>
          <EmptyState
            compact
            icon={<Unplug />}
            title="Not connected"
            action={<ConnectDiscordButton>Connect with Discord</ConnectDiscordButton>}
          >
            Connect your account to get your club roles here.
          </EmptyState>
        </Card>
      )}
    </AccountPage>
  );
}
