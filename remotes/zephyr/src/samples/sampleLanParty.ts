import type { ClubEvent, Guest, GuestList } from '../api/types';
import { sampleEvent } from './sampleEvents';

/** Three days, from the evening of the test host's today. */
export const lanParty: ClubEvent = sampleEvent({
  id: 5,
  title: 'Weekend LAN Party',
  description: 'Bring **one very long cable**.',
  descriptionFormat: 'markdown',
  descriptionHtml: '<p>Bring <strong>one very long cable</strong>.</p>',
  summary: 'Bring one very long cable.',
  host: 'The LAN committee',
  date: '2026-10-22',
  endDate: '2026-10-24',
  startTime: '23:00',
  endTime: '16:00',
  capacity: 3,
  waitlistCount: 1,
  questions: [
    { id: 1, label: 'Which pizza?', required: true, choices: ['Margherita', 'Vegan'] },
    { id: 2, label: 'Anything that others can borrow?', required: false },
  ],
  joined: true,
  answers: { 1: 'Vegan' },
  ticket: '2-sample',
  messages: [{ id: 1, text: 'Use the back door.', sentAt: '2026-10-21T10:00:00Z' }],
});

function guest(user_id: number, name: string, more: Partial<Guest> = {}): Guest {
  const unknown = { nickname: null, seat: null, checkedInAt: null, absent: false };
  return { user_id, name, username: name, answers: { 1: 'Vegan' }, ...unknown, ...more };
}

export const lanGuests: GuestList = {
  attendees: [
    guest(2, 'captain', { seat: 'A1', answers: { 1: 'Margherita', 2: 'Two controllers' } }),
    guest(3, 'moderator', { seat: 'A2', checkedInAt: '2026-10-22T08:00:00Z' }),
    guest(4, 'board'),
  ],
  waitlist: [guest(6, 'newcomer')],
};
