export interface DeepLink {
  path: string;
  /** Selects something that is in the page only once it has its data. */
  data: string;
}

export const HOME: DeepLink = { path: '/', data: 'main a[href="/pokebot"]' };

export const EVENTS: DeepLink = {
  path: '/zephyr/events',
  data: 'main article a[href^="/zephyr/events/"]',
};

export const SCHEDULE: DeepLink = {
  path: '/zephyr/reservations/schedule',
  data: 'main [aria-busy="false"] :is([role="meter"], [role="progressbar"])',
};

export const WORDLE: DeepLink = { path: '/pokebot/wordle', data: 'ol[aria-label="Guesses"]' };

export const PARTNER: DeepLink = { path: '/pokebot', data: 'main a[href="/pokebot/wordle"]' };

/** The demo's event that has a room. */
export const LAN_PARTY = 7;

const SEATS: DeepLink = {
  path: `/zephyr/events/${LAN_PARTY}/seats`,
  data: 'main button[value="A1"]',
};

const PLACE: DeepLink = { path: '/place', data: 'main [role="application"]' };

export const DEEP_LINKS = [HOME, EVENTS, SCHEDULE, WORDLE, SEATS, PLACE];
