import type { CannedAnswers } from '@guildhall/sdk/testing';

const TOPICS = [
  {
    name: 'General',
    description: 'Announcements for the whole club.',
    look: { icon: 'megaphone', tone: 'primary' },
  },
  {
    name: 'Events',
    description: 'Reminders, changes and waitlist places.',
    look: { icon: 'calendar-days', tone: 'accent' },
  },
  {
    name: 'Games',
    description: 'New seasons and news from the games.',
    look: { icon: 'gamepad-2', tone: 'warning' },
  },
];

/** What the server might answer, for stories and tests. */
export const sampleNotifications: CannedAnswers = {
  'GET /notifications/preferences': {
    preferences: TOPICS.map(({ name, ...topic }, index) => ({
      ...topic,
      id: index + 1,
      notification_type_id: index + 1,
      notification_type_name: name,
      enabled: name !== 'Games',
    })),
  },
  'PATCH /notifications/preferences/{id}': { success: true },
  'GET /notifications/devices': {
    devices: [
      {
        id: 1,
        endpoint: 'https://fcm.googleapis.com/sample',
        platform: 'Android',
        created_at: '2026-09-14T17:00:00Z',
        last_used: '2026-10-21T08:00:00Z',
      },
      {
        id: 2,
        endpoint: 'https://web.push.apple.com/sample',
        platform: 'Mac',
        created_at: '2026-10-20T12:00:00Z',
        last_used: null,
      },
    ],
  },
  'GET /notifications/inbox': {
    has_more: false,
    notifications: [
      {
        id: 3,
        topic: 'events',
        look: { icon: 'calendar-days', tone: 'accent' },
        title: 'You have a place at LAN night',
        message: 'Someone left, and you were first on the waitlist.',
        url: '/zephyr/events/1',
        created_at: '2026-10-22T08:30:00Z',
        read: false,
      },
      {
        id: 2,
        topic: 'reservations',
        look: { icon: 'monitor', tone: 'info' },
        title: 'Training tomorrow',
        message: 'Your PC Set is reserved for Wednesday.',
        url: '/zephyr/reservations',
        created_at: '2026-10-20T16:00:00Z',
        read: true,
      },
      {
        id: 1,
        topic: 'general',
        title: 'New room',
        message: 'From November we train on the second floor.',
        url: null,
        created_at: '2026-10-12T10:00:00Z',
        read: true,
      },
    ],
  },
  'GET /notifications/inbox/unread': { unread: 3 },
  'POST /notifications/inbox/read': { success: true },
};
