import type { RegistryRemote, RemoteManifest } from '@guildhall/sdk/contract';

const guard = ['partner' as const, 'season' as const];

export function sampleRemote(manifest: RemoteManifest, version = 'v1'): RegistryRemote {
  return {
    name: manifest.name,
    version,
    manifest,
    baseUrl: `/remotes/${manifest.name}/${version}/`,
    container: manifest.name,
    entry: { path: 'entry.js' },
    assets: [],
    preload: {},
  };
}

export const zephyr = sampleRemote({
  name: 'zephyr',
  basePath: '/zephyr',
  contract: '1.0',
  routes: [
    { path: '/zephyr', title: 'Zephyr', access: 'user', page: 'DashboardPage', guard },
    { path: '/zephyr/events', title: 'Events', access: 'visitor', page: 'EventsPage', guard },
    { path: '/zephyr/seatplanner', title: 'Seat Planner', access: 'user' },
    {
      path: '/zephyr/manage',
      title: 'Manage',
      access: 'board',
      page: 'Manage',
      capability: 'board',
    },
  ],
  navigation: {
    label: 'Zephyr',
    icon: 'wind',
    entries: [
      { label: 'Dashboard', path: '/zephyr', icon: 'layout-dashboard' },
      { label: 'Events', path: '/zephyr/events', icon: 'calendar' },
      { label: 'Seat Planner', path: '/zephyr/seatplanner', icon: 'armchair' },
      { label: 'Manage', path: '/zephyr/manage', icon: 'settings' },
    ],
  },
  homeCard: {
    name: 'Zephyr',
    description: 'Join events and reserve equipment.',
    path: '/zephyr',
    icon: 'wind',
    color: '#0f74b8',
  },
});

export const pokebot = sampleRemote({
  name: 'pokebot',
  basePath: '/pokebot',
  contract: '1.0',
  routes: [
    {
      path: '/pokebot',
      title: 'Pokebot',
      access: 'user',
      page: 'DashboardPage',
      guard: ['partner'],
    },
    { path: '/pokebot/choose', title: 'Choose', access: 'user', page: 'ChoosePage' },
    { path: '/pokebot/season', title: 'Season', access: 'user', page: 'SeasonPage' },
  ],
  navigation: {
    label: 'Pokebot',
    icon: 'gamepad-2',
    entries: [{ label: 'Dashboard', path: '/pokebot', icon: 'layout-dashboard' }],
  },
  homeCard: {
    name: 'Pokebot',
    description: 'Train, play and win with your own Pokebot.',
    path: '/pokebot',
    icon: 'gamepad-2',
    color: '#ffb020',
  },
  guardPages: { partner: '/pokebot/choose', season: '/pokebot/season' },
});
