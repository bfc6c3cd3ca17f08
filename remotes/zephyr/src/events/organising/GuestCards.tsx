import { isolate } from '@guildhall/rules/common/text';
import { hasPassed } from '@guildhall/rules/zephyr/span';
import { describeError, useInvalidate, useToast } from '@guildhall/sdk';
import { Button, ConfirmDialog, IconButton, Pagination, Stack } from '@guildhall/ui';
import { UserMinus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import type { ClubEvent, Guest } from '../../api/types';
import { AnswerList } from '../AnswerList';
import { useMoment } from '../timing';
import { useDoorClock } from './checkIn';
import { GuestRow } from './GuestRow';
import { findGuests, useGuestPage } from './useGuests';

interface GuestCardsProps {
  event: ClubEvent;
  guests: Guest[];
  search: string;
  isWaitlist?: boolean;
}

/** Attendees or waitlist, with their answers and what an organiser can do about each. */
export function GuestCards({ event, guests, search, isWaitlist }: GuestCardsProps): ReactNode {
  const clock = useDoorClock();
  const [leaver, setLeaver] = useState<Guest | null>(null);
  const { shown, paging } = useGuestPage(findGuests(guests, search));
  const name = isWaitlist ? 'Waitlist' : 'Attendees';

  function noteOn(guest: Guest): string | null {
    if (isWaitlist) return `No. ${guests.indexOf(guest) + 1}`;
    if (guest.absent) return 'Did not come';
    return guest.checkedInAt && `Checked in ${clock(guest.checkedInAt)}`;
  }

  function actionsFor(guest: Guest): ReactNode {
    if (event.confirmed) return null;
    return (
      <>
        {isWaitlist && <GivePlaceButton event={event} guest={guest} />}
        <IconButton
          label={`Remove ${guest.name}`}
          icon={<UserMinus />}
          onClick={() => setLeaver(guest)}
        />
      </>
    );
  }

  return (
    <>
      {search && shown.length === 0 && <p role="status">Nobody here by that name.</p>}
      <Stack as="ul" gap={2} aria-label={name}>
        {shown.map((guest) => (
          <GuestRow
            key={guest.user_id}
            guest={guest}
            note={noteOn(guest)}
            actions={actionsFor(guest)}
          >
            <AnswerList questions={event.questions ?? []} answers={guest.answers} />
          </GuestRow>
        ))}
      </Stack>
      <Pagination {...paging} label={`${name}, pages`} />
      {leaver && <RemoveDialog event={event} guest={leaver} onClose={() => setLeaver(null)} />}
    </>
  );
}

interface GuestProps {
  event: ClubEvent;
  guest: Guest;
}

function GivePlaceButton({ event, guest }: GuestProps): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const giving = api.useMutation('put', '/zephyr/events/{id}/attendees/{userId}', {
    onSuccess: () => toast.success(`${isolate(guest.name)} has a place.`),
    onError: (error) => toast.failure(error),
    onSettled: () => invalidate('/zephyr/events'),
  });
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-label={`Give a Place to ${guest.name}`}
      pending={giving.isPending}
      onClick={() => giving.mutate({ params: { path: { id: event.id, userId: guest.user_id } } })}
    >
      Give a Place
    </Button>
  );
}

function RemoveDialog({ event, guest, onClose }: GuestProps & { onClose: () => void }): ReactNode {
  const invalidate = useInvalidate();
  const isOver = hasPassed(event, useMoment());
  const removal = api.useMutation('delete', '/zephyr/events/{id}/attendees/{userId}', {
    onSuccess() {
      onClose();
      return invalidate('/zephyr/events');
    },
  });
  const consequences = [
    isOver ? 'They will count as absent.' : 'They are told, and can join again.',
    Object.keys(guest.answers).length > 0 && 'Their answers are deleted.',
    guest.seat && 'Their seat is freed.',
  ];
  return (
    <ConfirmDialog
      danger
      title={`Remove ${isolate(guest.name)}?`}
      message={consequences.filter(Boolean).join(' ')}
      confirmLabel="Remove"
      pending={removal.isPending}
      error={removal.error && describeError(removal.error)}
      onConfirm={() =>
        removal.mutate({ params: { path: { id: event.id, userId: guest.user_id } } })
      }
      onClose={onClose}
    />
  );
}
