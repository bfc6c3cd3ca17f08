import { useLive } from '@guildhall/sdk';
import { NavTab, NavTabs, Page, PageHeader } from '@guildhall/ui';
import { Flag, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from '../../platform/routing/Link';

/** The frame of the queue and the search. */
export function ModerationPage({ children }: { children: ReactNode }): ReactNode {
  useLive('moderation', ['/moderation']);
  return (
    <Page width="narrow">
      <PageHeader title="Moderation" subtitle="People read your reasons, and never your name." />
      <NavTabs label="Moderation">
        <NavTab as={NavLink} to="/moderation" icon={<Flag />}>
          Reports
        </NavTab>
        <NavTab as={NavLink} to="/moderation/people" icon={<Users />}>
          People
        </NavTab>
      </NavTabs>
      {children}
    </Page>
  );
}
