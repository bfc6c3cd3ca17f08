import type { ShellRoute } from '../../platform/routing/shellRoute';

const guarded: Pick<ShellRoute, 'access' | 'guard'> = {
  access: 'user',
  guard: ['partner', 'season'],
};

export const accountRoutes: ShellRoute[] = [
  {
    ...guarded,
    path: '/user',
    title: 'Profile',
    page: 'ProfilePage',
    preload: ['/user/committee-roles'],
    load: async () => (await import('../profile/ProfilePage')).ProfilePage,
  },
  {
    ...guarded,
    path: '/user/settings/profile',
    title: 'Profile Settings',
    page: 'ProfileSettingsPage',
    preload: ['/user/profile'],
    load: async () => (await import('../settings/ProfileSettingsPage')).ProfileSettingsPage,
  },
  {
    ...guarded,
    path: '/user/settings/appearance',
    title: 'Appearance',
    page: 'AppearancePage',
    preload: ['/user/settings'],
    load: async () => (await import('../settings/AppearancePage')).AppearancePage,
  },
  {
    ...guarded,
    path: '/user/settings/discord',
    title: 'Discord',
    page: 'DiscordPage',
    preload: ['/user/committee-roles'],
    load: async () => (await import('../settings/DiscordPage')).DiscordPage,
  },
  {
    ...guarded,
    path: '/user/notifications',
    title: 'Notification Settings',
    page: 'NotificationSettingsPage',
    preload: ['/notifications/devices', '/notifications/preferences'],
    load: async () =>
      (await import('../notifications/NotificationSettingsPage')).NotificationSettingsPage,
  },
  {
    ...guarded,
    path: '/user/inbox',
    title: 'Inbox',
    page: 'InboxPage',
    capability: 'inbox',
    preload: ['/notifications/inbox'],
    load: async () => (await import('../notifications/InboxPage')).InboxPage,
  },
  {
    // Nobody has to choose a partner before they may leave.
    access: 'user',
    guard: [],
    path: '/user/settings/data',
    title: 'Your Data',
    page: 'YourDataPage',
    capability: 'your-data',
    load: async () => (await import('../settings/YourDataPage')).YourDataPage,
  },
  {
    access: 'visitor',
    guard: [],
    path: '/privacy',
    title: 'Privacy',
    page: 'PrivacyPage',
    load: async () => (await import('../privacy/PrivacyPage')).PrivacyPage,
  },
];
