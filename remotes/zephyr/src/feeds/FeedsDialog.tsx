import { useHost, useUser } from '@guildhall/sdk';
import { Dialog, Section } from '@guildhall/ui';
import { Globe, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FeedAddress } from './FeedAddress';
import { PrivateFeed } from './PrivateFeed';

export function FeedsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { apiUrl } = useHost();
  const user = useUser();

  return (
    <Dialog
      title="Calendar feeds"
      description="Add an address to your calendar app once, and it keeps itself up to date."
      onClose={onClose}
    >
      <Section level={3} icon={<Globe />} title="All club events">
        <FeedAddress label="Public feed address" url={`${apiUrl}/zephyr/calendar.ics`} />
      </Section>
      {user && (
        <>
          <hr />
          <Section
            level={3}
            icon={<KeyRound />}
            title="Just yours"
            description="The events you joined and your reservations. Anyone who has the address can read them."
          >
            <PrivateFeed />
          </Section>
        </>
      )}
    </Dialog>
  );
}
