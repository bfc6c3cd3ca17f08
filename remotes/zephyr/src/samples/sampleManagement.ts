import { DEFAULT_RULES, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import type { CannedAnswers } from '@guildhall/sdk/testing';
import type {
  AffectedReservations,
  Closure,
  InventoryItem,
  LateCancellation,
  TokenHolder,
  TokenLedger,
  Usage,
} from '../api/types';

export const samplePcSet: InventoryItem = {
  id: 1,
  name: 'PC Set',
  amount: 12,
  retired: false,
  upcoming: 9,
};

const equipment: InventoryItem[] = [
  samplePcSet,
  { id: 2, name: 'Console', amount: 4, retired: false, upcoming: 1 },
  { id: 3, name: 'Dance Mat', amount: 2, retired: true, upcoming: 0 },
];

const impact: AffectedReservations = {
  reservations: [
    { id: 1, date: '2026-10-26', name: 'member', equipment: 'PC Set', amount: 1, tokens_paid: 0 },
    { id: 2, date: '2026-10-26', name: 'captain', equipment: 'PC Set', amount: 5, tokens_paid: 5 },
  ],
};

const closures: Closure[] = [
  { id: 1, from: '2026-10-28', to: '2026-10-28', reason: 'The room is in use for exams.' },
  { id: 2, from: '2026-12-21', to: '2027-01-03', reason: 'Winter break' },
];

const holders: TokenHolder[] = [
  { user_id: 1, name: 'board', username: 'board', role: 'board', balance: 10 },
  { user_id: 2, name: 'captain', username: 'captain', role: 'captain', balance: 3 },
  { user_id: 3, name: 'lan-veteran', username: 'lan-veteran', role: 'former', balance: 6 },
];

const ledger: TokenLedger = {
  balance: 3,
  next_grant: '2026-11-01',
  page: 1,
  pages: 1,
  entries: [
    { id: 3, date: '2026-10-21', kind: 'correction', amount: 1, balance: 3, note: 'A broken PC' },
    { id: 2, date: '2026-10-17', kind: 'reservation', amount: -3, balance: 2, note: '3 × PC Set' },
    { id: 1, date: '2026-10-16', kind: 'start', amount: 5, balance: 5, note: null },
  ],
};

const cancellations: LateCancellation[] = ['My train was cancelled.\nSorry!', null].map(
  (reason, id) => ({
    id,
    date: '2026-10-20',
    name: 'member',
    equipment: 'PC Set',
    amount: 1,
    reason,
    cancelled_at: '2026-10-20T13:40:00Z',
  }),
);

function usageBetween(from = '', to = ''): Usage {
  const days = trainingDaysBetween(DEFAULT_RULES, from, to).map((date, index) => {
    const closed = date === '2026-10-28';
    return { date, closed, reserved: closed ? [0, 0] : [4 + ((index * 5) % 9), (index * 3) % 5] };
  });
  return { equipment: equipment.slice(0, 2), days };
}

/** A club in the middle of its season, for stories and tests of the board's tools. */
export const managementAnswers: CannedAnswers = {
  'GET /zephyr/equipment': { equipment },
  'GET /zephyr/equipment/{id}/impact': impact,
  'GET /zephyr/closures': { closures },
  'GET /zephyr/closures/impact': impact,
  'GET /zephyr/tokens/holders': { holders },
  'GET /zephyr/tokens/holders/{id}': ledger,
  'GET /zephyr/reports/cancellations': { cancellations, page: 1, pages: 1 },
  'GET /zephyr/reports/usage': ({ query }) => usageBetween(query.from, query.to),
};
