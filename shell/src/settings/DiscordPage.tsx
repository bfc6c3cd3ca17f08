import { useSignedInUser } from '@guildhall/sdk';
import { Card, EmptyState } from '@guildhall/ui';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConnectDiscordButton } from './ConnectDiscordButton';
import { DiscordConnection } from './DiscordConnection';
import { SettingsPage } from './SettingsPage';

export function DiscordPage(): ReactNode {
  const { discordId } = useSignedInUser();
  return (
    <SettingsPage title="Discord" subtitle="Your roles in the club come from its Discord server.">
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
    </SettingsPage>
  );
}
