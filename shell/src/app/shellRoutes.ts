import { accountRoutes } from '../pages/account/accountRoutes';
import type { ShellRoute } from '../platform/routing/shellRoute';

/** The build reads this file too, so it imports pages only on demand. */
export const shellRoutes: ShellRoute[] = [
  {
    path: '/',
    title: 'Home',
    access: 'visitor',
    guard: ['partner', 'season'],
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
  { path: '/place', title: 'Art Place', access: 'user', guard: ['partner', 'season'] },
  ...accountRoutes.map((route) => ({ ...route, usesApi: true })),
];
