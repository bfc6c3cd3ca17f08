import { PLACEHOLDERS } from '../platform/routing/placeholders';
import type { ShellRoute } from '../platform/routing/routeTable';

const guarded: Pick<ShellRoute, 'access' | 'guarded'> = {
  access: 'user',
  guarded: true,
};

const accountRoutes: ShellRoute[] = [
  {
    ...guarded,
    path: '/user',
    title: 'Profile',
    page: 'ProfilePage',
    preload: ['/user/committee-roles'],
    load: async () => (await import('../pages/profile/ProfilePage')).ProfilePage,
  },
  {
    ...guarded,
    path: '/user/people/:id',
    title: 'Profile',
    page: 'PersonPage',
    preload: ['/user/{id}'],
    load: async () => (await import('../pages/profile/PersonPage')).PersonPage,
  },
  {
    ...guarded,
    path: '/user/settings/profile',
    title: 'Profile Settings',
    page: 'ProfileSettingsPage',
    preload: ['/user/profile'],
    load: async () => (await import('../pages/settings/ProfileSettingsPage')).ProfileSettingsPage,
  },
  {
    ...guarded,
    path: '/user/settings/appearance',
    title: 'Appearance',
    page: 'AppearancePage',
    preload: ['/user/settings'],
    load: async () => (await import('../pages/settings/AppearancePage')).AppearancePage,
  },
  {
    ...guarded,
    path: '/user/settings/discord',
    title: 'Discord',
    page: 'DiscordPage',
    preload: ['/user/committee-roles'],
    load: async () => (await import('../pages/settings/DiscordPage')).DiscordPage,
  },
  {
    ...guarded,
    path: '/user/notifications',
    title: 'Notification Settings',
    page: 'NotificationSettingsPage',
    preload: ['/notifications/devices', '/notifications/preferences'],
    load: async () =>
      (await import('../pages/notifications/NotificationSettingsPage')).NotificationSettingsPage,
  },
  {
    ...guarded,
    path: '/user/inbox',
    title: 'Inbox',
    page: 'InboxPage',
    capability: 'inbox',
    preload: ['/notifications/inbox'],
    load: async () => (await import('../pages/notifications/InboxPage')).InboxPage,
  },
  {
    // Nobody has to take a step of the guard before they may leave.
    access: 'user',
    path: '/user/settings/data',
    title: 'Your Data',
    page: 'YourDataPage',
    capability: 'your-data',
    load: async () => (await import('../pages/settings/YourDataPage')).YourDataPage,
  },
  {
    access: 'user',
    path: '/user/settings/sessions',
    title: 'Sessions',
    page: 'SessionsPage',
    capability: 'sessions',
    preload: ['/user/sessions'],
    load: async () => (await import('../pages/settings/SessionsPage')).SessionsPage,
  },
  {
    access: 'visitor',
    path: '/privacy',
    title: 'Privacy',
    page: 'PrivacyPage',
    load: async () => (await import('../pages/privacy/PrivacyPage')).PrivacyPage,
  },
];

const moderationRoutes: ShellRoute[] = [
  {
    access: 'staff',
    path: '/moderation',
    title: 'Moderation',
    page: 'ReportQueuePage',
    capability: 'moderation',
    preload: ['/moderation/reports?page=1'],
    load: async () => (await import('../pages/moderation/ReportQueuePage')).ReportQueuePage,
  },
  {
    access: 'staff',
    path: '/moderation/people',
    title: 'People',
    page: 'PeopleSearchPage',
    capability: 'moderation',
    load: async () => (await import('../pages/moderation/PeopleSearchPage')).PeopleSearchPage,
  },
  {
    access: 'staff',
    path: '/moderation/people/:id',
    title: 'Review',
    page: 'ModerationFilePage',
    capability: 'moderation',
    preload: ['/moderation/users/{id}'],
    load: async () => (await import('../pages/moderation/ModerationFilePage')).ModerationFilePage,
  },
  {
    access: 'user',
    path: '/user/suspension',
    title: 'Suspension',
    page: 'SuspensionPage',
    capability: 'moderation',
    load: async () => (await import('../pages/moderation/SuspensionPage')).SuspensionPage,
  },
];

/** The build reads this file too, so it imports pages only on demand. */
export const shellRoutes: ShellRoute[] = [
  {
    path: '/',
    title: 'Home',
    access: 'visitor',
    guarded: true,
    page: 'HomePage',
    load: async () => (await import('../pages/home/HomePage')).HomePage,
  },
  {
    path: '/login',
    title: 'Login',
    access: 'visitor',
    page: 'LoginPage',
    load: async () => (await import('../pages/login/LoginPage')).LoginPage,
  },
  {
    path: '/auth-success',
    title: 'Logging in',
    access: 'visitor',
    page: 'CallbackPage',
    load: async () => (await import('../pages/login/CallbackPage')).CallbackPage,
  },
  ...PLACEHOLDERS.map(({ path, name }) => ({ ...guarded, path, title: name })),
  ...[...accountRoutes, ...moderationRoutes].map((route) => ({ ...route, usesApi: true })),
];
