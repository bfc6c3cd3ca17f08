import type { CannedAnswers } from '@guildhall/sdk/testing';
import type { Schemas } from '../api/api';
import { PLACEHOLDER_CHART, placeholderAvatar, placeholderSprite } from './placeholderArt';

export const ALL_CAPABILITIES = [
  'pokebot-partner',
  'pokebot-rounds',
  'pokebot-practice',
  'pokebot-names',
  'pokebot-daily',
  'pokebot-evolution',
  'pokebot-raid',
];

export const sampleOverview: Schemas['PokebotOverview'] = {
  pokemon: {
    pokemon_name: 'Buizel',
    nick_name: 'Paddles',
    gender: 'male',
    nature: 'Jolly',
    level: 12,
    wins: 4,
    guesses: 31,
    last_interacted: '2026-09-14T17:00:00Z',
    pokemon_avatar: placeholderAvatar(25),
    training_points: 2,
    hp: 37,
    max_hp: 37,
    attack: 26,
    defense: 15,
    special_attack: 19,
    special_defense: 14,
    speed: 33,
    improvement_max_hp: 0,
    improvement_attack: 5,
    improvement_defense: 0,
    improvement_special_attack: 0,
    improvement_special_defense: 0,
    improvement_speed: 7,
  },
  pokemon_sprite: placeholderSprite(25),
  current_xp: 290,
  xp_next_level: 469,
  type1: 'water',
  type2: null,
  streaks: {
    wordle: { current: 6, best: 6, played_today: true },
    footprint: { current: 2, best: 9, played_today: false },
    cries: { current: 0, best: 3, played_today: false },
  },
};

export const sampleSeason: Schemas['SeasonInfo'] = {
  current_season: 2,
  user_season: 2,
  needs_update: false,
  rerolls: 1,
  season_name: 'Guild Cup',
  season_ends_on: '2026-12-01',
};

function offer(
  hue: number,
  traits: Pick<Schemas['PartnerOffer'], 'pokemon_name' | 'gender' | 'type1' | 'type2' | 'shiny'>,
): Schemas['PartnerOffer'] {
  return {
    ...traits,
    nature: 'Brave',
    sprite_front_default: placeholderSprite(hue),
    sprite_front_shiny_default: placeholderSprite(hue + 40),
    sprite_front_female: null,
    sprite_front_shiny_female: null,
  };
}

export const sampleOffers = [
  offer(120, {
    pokemon_name: 'Bulbasaur',
    gender: 'female',
    type1: 'grass',
    type2: 'poison',
    shiny: false,
  }),
  offer(10, {
    pokemon_name: 'Charmander',
    gender: 'male',
    type1: 'fire',
    type2: null,
    shiny: true,
  }),
  offer(210, {
    pokemon_name: 'Magnemite',
    gender: 'genderless',
    type1: 'electric',
    type2: 'steel',
    shiny: false,
  }),
];

const noStreak = { current: 0, best: 0, played_today: false };

export const sampleToday: Schemas['Today'] = {
  wordle: { shared: 'guessed', daily: 'open', daily_streak: { ...noStreak, current: 4, best: 4 } },
  footprint: { shared: 'closed', daily: 'started', daily_streak: noStreak },
  cries: {
    shared: 'open',
    daily: 'solved',
    daily_streak: { current: 1, best: 1, played_today: true },
  },
};

export const sampleRaid: Schemas['Raid'] = {
  species: 'Entei',
  sprite: placeholderSprite(10),
  type1: 'fire',
  type2: null,
  hp: 4120,
  max_hp: 9600,
  ends_at: '2026-10-25T23:00:00Z',
  can_attack: true,
  attacked_today: false,
  next_attack: { damage: 236, effectiveness: 2 },
  my_damage: 440,
  participants: 14,
  top: [
    { username: 'captain', damage: 612, is_mine: false },
    { username: 'member', damage: 440, is_mine: true },
    { username: 'board', damage: 395, is_mine: false },
  ],
};

export const sampleEvolution: Schemas['EvolutionOption'] = {
  species: 'Floatzel',
  level: 26,
  ready: false,
  sprite: placeholderSprite(200),
  type1: 'water',
  type2: null,
};

export const dashboardAnswers: CannedAnswers = {
  'GET /pokebot/today': sampleToday,
  'GET /pokebot/raid': sampleRaid,
  'POST /pokebot/raid/attack': { damage: 236, hp: 3884, reward: { xp: 30 } },
  'GET /pokebot/evolution': { options: [sampleEvolution] },
  'POST /pokebot/evolution': {
    ...sampleOverview.pokemon,
    pokemon_name: 'Floatzel',
    max_hp: 44,
    attack: 36,
    speed: 41,
  },
  'GET /pokebot/': sampleOverview,
  'GET /pokebot/season/info': sampleSeason,
  'PATCH /pokebot/stats': { improvement: 2 },
  'POST /pokebot/avatar': { avatar: placeholderAvatar(25) },
  'PUT /pokebot/nickname': { success: true },
  'POST /pokebot/level-up/seen': { success: true },
  'POST /pokebot/stats/chart': () =>
    new Response(PLACEHOLDER_CHART, { headers: { 'content-type': 'image/svg+xml' } }),
};
