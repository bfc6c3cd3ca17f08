import type { EventImport, EventListing, Figures } from '../api/types';

const listing: EventListing = {
  id: 1,
  title: 'Game Night',
  date: '2026-10-22',
  endDate: null,
  startTime: '19:00',
  endTime: '22:30',
  location: 'Club Room',
  draft: false,
  joined: true,
  attendeesCount: 14,
};

export const sampleListings: EventListing[] = [
  { ...listing, id: 2, title: 'Retro Evening', date: '2026-10-08', joined: false },
  listing,
  {
    ...listing,
    id: 3,
    title: 'Weekend LAN Party',
    date: '2026-10-30',
    endDate: '2026-11-01',
    draft: true,
    joined: false,
    attendeesCount: 0,
  },
];

const imported = {
  date: '2027-01-15',
  startTime: '19:30',
  location: 'Club Room',
  description: '',
  isOpenEvent: true,
};

export const sampleImport: EventImport = {
  events: [
    { ...imported, row: 2, title: 'Pub Quiz', capacity: 40, duplicate: false },
    { ...imported, row: 3, title: 'Game Night', duplicate: true },
  ],
  problems: [],
  ignored_columns: ['Budget'],
};

export const sampleFigures: Figures = {
  total: {
    events: 9,
    unconfirmed: 1,
    sign_ups: 180,
    came: 153,
    active_members: 61,
    new_members: 27,
  },
  months: [2, 3, 4].map((events, index) => ({
    month: `2026-${['08', '09', '10'][index]}`,
    events,
    unconfirmed: Math.floor(events / 4),
    sign_ups: 20 * events,
    came: 17 * events,
    active_members: 12 * events,
    new_members: 3 * events,
  })),
};
