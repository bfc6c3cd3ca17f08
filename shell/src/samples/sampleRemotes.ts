import type { RegistryRemote, RemoteManifest } from '@guildhall/sdk/contract';

const guard = ['partner', 'season'];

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
    { path: '/zephyr/events/:id', title: 'Event', access: 'visitor', page: 'EventPage' },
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
  redirects: { '/events/:id': '/zephyr/events/:id' },
  about: {
    invitations: ['join the next event'],
    highlights: [{ icon: 'calendar', text: 'Join events and see who else is coming' }],
    profileFacts: [{ label: 'Equipment Tokens', field: 'equipmentTokens', access: 'captain' }],
    roles: { isMember: 'Reserve equipment and join closed events.' },
    privacy: { stored: ['Your reservations.'], deletion: ['Your reservations go to others.'] },
  },
});

const pokebotRelease = sampleRemote({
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
  about: {
    invitations: ["play today's games together"],
    homeButton: { label: 'Your Pokebot', path: '/pokebot' },
    highlights: [{ icon: 'gamepad-2', text: 'Choose a Pokémon partner and train it' }],
    behindLogin: ['your pokebot', 'the minigames'],
    privacy: { stored: ['Your Pokebot.'], deletion: ['Your Pokebot is erased.'] },
  },
});

export const pokebot: RegistryRemote = {
  ...pokebotRelease,
  guardSteps: {
    partner: { field: 'pokemon_name', when: 'unset', shell: true },
    season: { call: '/pokebot/season/info', field: 'needs_update', when: 'set', shell: true },
  },
};
