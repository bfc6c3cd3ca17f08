import { addDays } from '@guildhall/rules/common/calendar';
import { DEFAULT_RULES, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import type { CannedAnswers } from '@guildhall/sdk/testing';
import type {
  DayAvailability,
  EquipmentAvailability,
  Reservation,
  TokenLedger,
} from '../api/types';

export const ALL_CAPABILITIES = ['event-planning', 'calendar-feeds', 'schedule', 'token-ledger'];

export const pcSet: EquipmentAvailability = {
  id: 1,
  name: 'PC Set',
  amount_left: 6,
  allowed_to_reserve: true,
  user_reservation: { captain: { amount: 4, user_id: 2, reservation_id: 11 } },
};

const wheel: EquipmentAvailability = {
  id: 2,
  name: 'Racing Wheel',
  amount_left: 0,
  allowed_to_reserve: false,
  user_reservation: { moderator: { amount: 1, user_id: 3, reservation_id: 12 } },
};

export function sampleReservation(id: number, date: string, amount = 1): Reservation {
  const equipment_reservation = { amount, equipment: { name: pcSet.name } };
  return {
    id,
    date,
    equipment_reservation,
    is_team: amount > 1,
    tokens_paid: amount > 1 ? amount : 0,
  };
}

export const sampleLedger: TokenLedger = {
  balance: 6,
  next_grant: '2026-11-01',
  page: 1,
  pages: 1,
  entries: [
    {
      id: 4,
      date: '2026-10-20',
      kind: 'correction',
      amount: -1,
      balance: 6,
      note: 'Seat left unused',
    },
    { id: 3, date: '2026-10-18', kind: 'reservation', amount: -3, balance: 7, note: '3 × PC Set' },
    { id: 2, date: '2026-10-15', kind: 'grant', amount: 5, balance: 10, note: null },
    { id: 1, date: '2026-10-02', kind: 'start', amount: 5, balance: 5, note: null },
  ],
};

const CLOSED_DAY = '2026-10-28';
const OWN_DAY = '2026-10-27';

function availabilityOn(date: string | undefined): DayAvailability {
  if (date === CLOSED_DAY) return { equipment: [], closure: 'Exams in the hall' };
  if (date !== OWN_DAY) return { equipment: [pcSet, wheel] };
  const own = { amount: 1, user_id: 1, reservation_id: 1 };
  const user_reservation = { ...pcSet.user_reservation, member: own };
  return { equipment: [{ ...pcSet, amount_left: 5, user_reservation }, wheel] };
}

const stock = { equipment: { [pcSet.name]: pcSet } };

/** A club whose Tuesday 27 October holds the viewer's reservation, and whose Wednesday is closed. */
export const trainingAnswers: CannedAnswers = {
  'GET /zephyr/reservations': {
    reservations: [sampleReservation(1, OWN_DAY), sampleReservation(2, '2026-10-13')],
    page: 1,
    pages: 1,
  },
  'GET /zephyr/reservations/date': ({ query }) => availabilityOn(query.date),
  'GET /zephyr/reservations/calendar/notraining': { dates: [CLOSED_DAY] },
  'GET /zephyr/reservations/calendar/available': {
    availability: Object.fromEntries(
      trainingDaysBetween(DEFAULT_RULES, '2026-10-22', '2026-11-22').map((date) => [date, stock]),
    ),
  },
  'GET /zephyr/schedule': ({ query: { week = '', weeks } }) => ({
    days: trainingDaysBetween(DEFAULT_RULES, week, addDays(week, Number(weeks) * 7 - 1)).map(
      (date) => ({
        date,
        ...availabilityOn(date),
      }),
    ),
  }),
  'GET /zephyr/rules': DEFAULT_RULES,
  'GET /zephyr/tokens': sampleLedger,
};
