import { useLive } from '@guildhall/sdk';
import { ButtonLink, Loaded, Page } from '@guildhall/ui';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { AdminHeader } from '../layout/AdminHeader';
import controls from './controls.svg';
import { SettingsForm } from './SettingsForm';

export function SettingsPage(): ReactNode {
  const query = api.useQuery('get', '/admin/settings');
  useLive('club', ['/admin/settings']);
  return (
    <Page>
      <AdminHeader
        art={controls}
        tone="warning"
        title="Club Settings"
        subtitle="Everyone sees a change as soon as you save it."
        actions={
          <ButtonLink as={Link} to="/admin/setup" variant="secondary" icon={<ListChecks />}>
            Set-up Checklist
          </ButtonLink>
        }
      />
      <Loaded query={query} title="Failed to load the club settings" height={[640, 290, 150, 290]}>
        {(view) => <SettingsForm view={view} />}
      </Loaded>
    </Page>
  );
}
