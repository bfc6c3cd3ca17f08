import type { ClubEvent } from '../api/types';

const attendees = ['member', 'captain', 'moderator', 'board', 'admin', 'newcomer', 'guest'].map(
  (name, index) => ({ name, user_id: index + 1 }),
);

/** An open event two days after the test host's today, Thursday 22 October 2026. */
export function sampleEvent(overrides: Partial<ClubEvent> = {}): ClubEvent {
  return {
    id: 1,
    title: 'Kart Cup',
    description: 'Four cups, one trophy and no mercy. Controllers are provided.',
    date: '2026-10-24',
    location: 'Main hall',
    isOpenEvent: true,
    joined: false,
    attendeesCount: 3,
    attendee_users: attendees.slice(1, 4),
    ...overrides,
  };
}

export const passedEvent = sampleEvent({ id: 2, title: 'Retro Night', date: '2026-10-16' });

export const fullEvent = sampleEvent({
  id: 3,
  title: 'Draft Tournament',
  date: '2026-10-30',
  startTime: '19:00',
  endTime: '23:00',
  capacity: 3,
  waitlistCount: 2,
});

export const joinedEvent = sampleEvent({
  id: 4,
  title: 'Overnight LAN',
  description: 'Bring your own chair, and we bring the pizza. Doors close at midnight. '.repeat(6),
  date: '2026-11-07',
  startTime: '20:00',
  isOpenEvent: false,
  joined: true,
  capacity: 24,
  attendeesCount: attendees.length,
  attendee_users: attendees,
  formLink: 'https://forms.example/lan',
});

export const sampleEvents = [passedEvent, sampleEvent(), fullEvent, joinedEvent];
