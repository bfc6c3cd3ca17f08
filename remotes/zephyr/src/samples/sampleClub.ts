import { type ClubRules, DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import type { CannedAnswers } from '@guildhall/sdk/testing';
import type { Reservation, Team } from '../api/types';
import { ALL_CAPABILITIES, pcSet, sampleReservation } from './sampleTraining';

export const OWN_CLUB_CAPABILITIES = [...ALL_CAPABILITIES, 'club-rules', 'check-in', 'teams'];

const early = { id: 4, weekday: 5, from: '18:00', to: '20:00', label: 'Casual' };
const late = { id: 5, weekday: 5, from: '20:00', to: '22:00', label: null };

const fridayRules: ClubRules = {
  ...DEFAULT_RULES,
  slots: [early, late],
  tokens: { ...DEFAULT_RULES.tokens, enabled: false },
  check_in: { enabled: true, minutes: 15 },
};

const FRIDAY = '2026-10-23';

const friday = {
  equipment: [pcSet],
  closure: null,
  watching: false,
  slots: [early, late].map((slot) => ({ ...slot, equipment: [pcSet] })),
};

const awaited: Reservation = {
  ...sampleReservation(1, FRIDAY),
  from: early.from,
  to: early.to,
  starts_at: `${FRIDAY}T16:00:00Z`,
  ends_at: `${FRIDAY}T18:00:00Z`,
  check_in_by: `${FRIDAY}T16:15:00Z`,
};

const team: Team = {
  id: 1,
  name: 'Rocket League A',
  captain_id: 2,
  members: [
    { user_id: 1, name: 'member', username: 'member', can_lead: false },
    { user_id: 2, name: 'captain', username: 'captain', can_lead: true },
  ],
  standing: [
    {
      id: 1,
      equipment: 'PC Set',
      amount: 3,
      weekday: 5,
      hours: '18:00–20:00',
      from: FRIDAY,
      until: '2026-12-18',
      coming: 9,
    },
  ],
};

const held = { id: 7, name: 'member', equipment: 'PC Set', amount: 1 };

/** A club with two slots on Friday evenings, check-in and no tokens. */
export const ownClubAnswers: CannedAnswers = {
  'GET /zephyr/rules': fridayRules,
  'GET /zephyr/rules/reservations': {
    reservations: [
      { ...held, date: '2026-10-26', from: null, to: null, user_id: 1, kind: 'personal' },
    ],
  },
  'GET /zephyr/reservations': { reservations: [awaited], page: 1, pages: 1 },
  'GET /zephyr/reservations/date': friday,
  'GET /zephyr/schedule': { days: [{ date: FRIDAY, ...friday }] },
  'GET /zephyr/teams': { teams: [team] },
  'GET /zephyr/reports/no-shows': {
    no_shows: [{ ...held, date: '2026-10-16', from: late.from, to: late.to, team: null }],
    page: 1,
    pages: 1,
  },
};
