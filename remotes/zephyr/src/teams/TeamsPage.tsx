import { BackLink, Page, PageHeader } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { WithRules } from '../training/rules';
import { useLiveBookings } from '../training/useBookings';
import { TeamList } from './TeamList';

export function TeamsPage(): ReactNode {
  useLiveBookings();
  return (
    <Page>
      <PageHeader
        back={
          <BackLink as={Link} to="/zephyr/reservations">
            My Reservations
          </BackLink>
        }
        title="Teams"
      />
      <WithRules>
        <TeamList />
      </WithRules>
    </Page>
  );
}
