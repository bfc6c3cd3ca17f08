import { useCapability, useHost } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../../api/types';

const LABEL = 'Add to calendar';

export function AddToCalendar({
  event,
  iconOnly,
}: {
  event: ClubEvent;
  iconOnly?: boolean;
}): ReactNode {
  const { apiUrl } = useHost();
  if (!useCapability('calendar-feeds')) return null;

  const link = {
    href: `${apiUrl}/zephyr/events/${event.id}/calendar.ics`,
    download: true,
    icon: <CalendarPlus />,
  };
  if (iconOnly) {
    return <ButtonLink {...link} variant="ghost" title={LABEL} aria-label={LABEL} data-icon-only />;
  }
  return (
    <ButtonLink {...link} variant="secondary" size="sm">
      {LABEL}
    </ButtonLink>
  );
}
