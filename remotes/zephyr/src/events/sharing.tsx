import { formatDay } from '@guildhall/rules/common/calendar';
import { isolate } from '@guildhall/rules/common/text';
import { useCapability, useHost, useToast } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import { CalendarPlus, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/types';
import { ToolButton } from './ToolButton';

const LABEL = 'Add to calendar';

export function AddToCalendar({
  event,
  iconOnly,
}: {
  event: ClubEvent;
  iconOnly?: boolean;
}): ReactNode {
  const { apiUrl } = useHost();
  if (!useCapability('calendar-feeds') || event.draft) return null;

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

export function ShareButton({
  event,
  iconOnly,
}: {
  event: ClubEvent;
  iconOnly?: boolean;
}): ReactNode {
  const toast = useToast();

  async function share(): Promise<void> {
    const { id, title, location } = event;
    const date = formatDay(event.date, { dateStyle: 'full' });
    const text = `Check out this event: "${isolate(title)}" happening on ${date} at ${isolate(location)}!`;
    const url = new URL(`/zephyr/events/${id}`, window.location.href).href;

    // Closing the device's share sheet counts as a failure too, and needs no message.
    if (navigator.share) return navigator.share({ title, text, url }).catch(console.warn);
    if (!navigator.clipboard) {
      return toast.error(`Your browser cannot copy here. The link is ${url}`);
    }
    try {
      await navigator.clipboard.writeText(`${text} ${url}`);
      toast.success('Event link copied to clipboard!');
    } catch (error) {
      toast.failure(error);
    }
  }

  if (event.draft) return null;
  return <ToolButton label="Share" icon={<Share2 />} iconOnly={iconOnly} onClick={share} />;
}
