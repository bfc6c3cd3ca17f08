import { useCapability, useToast } from '@guildhall/sdk';
import { Card, Loaded, Section } from '@guildhall/ui';
import { MonitorSmartphone, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import { AccountPage } from '../account/AccountPage';
import { STATUS_MS } from '../account/statusMs';
import { DeviceList } from './DeviceList';
import { DirectMessages } from './DirectMessages';
import { PreferenceList } from './PreferenceList';

const LOAD_FAILURE = 'Failed to load notification settings. Please try again later.';

export function NotificationSettingsPage(): ReactNode {
  const toast = useToast();
  const hasBot = useCapability('discord-bot');
  const devices = api.useQuery('get', '/notifications/devices');
  const preferences = api.useQuery('get', '/notifications/preferences');

  return (
    <AccountPage title="Notification Settings" subtitle="Choose what you hear about, and where.">
      <Card>
        <Section title="Registered Devices" icon={<MonitorSmartphone />}>
          <Loaded query={devices} compact level={3} title={LOAD_FAILURE} height="14rem">
            {(data) => <DeviceList devices={data.devices} />}
          </Loaded>
        </Section>
      </Card>

      <Card>
        <Section title="Notification Preferences" icon={<SlidersHorizontal />}>
          <Loaded query={preferences} compact level={3} title={LOAD_FAILURE} height="18.5rem">
            {(data) => (
              <PreferenceList
                preferences={data.preferences}
                onSaved={() => toast.success('Notification preference updated!', STATUS_MS)}
                onFailed={() =>
                  toast.error('Failed to update preference. Please try again.', STATUS_MS)
                }
              />
            )}
          </Loaded>
        </Section>
      </Card>

      {hasBot && <DirectMessages />}
    </AccountPage>
  );
}
