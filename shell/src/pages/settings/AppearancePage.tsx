import { Loaded } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import { useShell } from '../../platform/shell/ShellContext';
import { AccountPage } from '../account/AccountPage';
import { AppearanceForm } from './AppearanceForm';

export function AppearancePage(): ReactNode {
  const { theme } = useShell();
  const appearance = api.useQuery('get', '/user/settings');
  return (
    <AccountPage title="Appearance" subtitle="Your theme follows you to every device.">
      <Loaded
        query={appearance}
        compact
        title="Failed to load your appearance settings. Please try again later."
        height="14rem"
      >
        {(saved) => <AppearanceForm accentColor={saved.accentColor} onSaved={theme.choose} />}
      </Loaded>
    </AccountPage>
  );
}
