/** A topic's `id` is its notification type in the API, so it never changes. */
export const TOPICS = [
  { id: 1, key: 'general', name: 'General', description: 'Announcements for the whole club.' },
  { id: 2, key: 'zephyr', name: 'Zephyr', description: 'Training news and equipment tokens.' },
  {
    id: 3,
    key: 'events',
    name: 'Events',
    description: 'Reminders, changes and waitlist places for events you joined.',
  },
  {
    id: 4,
    key: 'reservations',
    name: 'Reservations',
    description: 'Reminders, cancellations and places that free up.',
  },
  { id: 5, key: 'pokebot', name: 'Pokebot', description: 'New seasons and news from the games.' },
] as const;

export type Topic = (typeof TOPICS)[number]['key'];

/** What a push carries from the server to the service worker. */
export interface PushMessage {
  id: number;
  title: string;
  message: string;
  /** The path that a click opens. */
  url: string;
}

export const INBOX_PATH = '/user/inbox';
export const INBOX_DAYS = 90;
