export const MAX_XP_GRANT = 10_000;
export const USERS_PER_PAGE = 12;

/** In code points. */
export const ADMIN_TEXT_LIMITS = {
  title: 120,
  message: 1000,
  link: 500,
  name: 80,
  search: 100,
  welcome: 1000,
};

/** The topics that the core API names, which a server with nothing more cannot be asked for. */
export const CORE_TOPICS = [
  { key: 'general', name: 'General' },
  { key: 'zephyr', name: 'Zephyr' },
  { key: 'events', name: 'Events' },
  { key: 'reservations', name: 'Reservations' },
  { key: 'pokebot', name: 'Pokebot' },
] as const;
