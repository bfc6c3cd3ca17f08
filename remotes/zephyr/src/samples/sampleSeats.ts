import { drawBlock } from '../seats/editor/room';
import type { Seat } from '../seats/plan';

const HOLDERS: Record<string, Seat['holder']> = {
  'T1-1': { user_id: 1, name: 'Member' },
  'T1-2': { user_id: 2, name: 'Captain' },
  'T2-4': { user_id: 3, name: 'Board' },
};

export const tableSeats: Seat[] = drawBlock([], { kind: 'tables', count: 4, seatsEach: 6 })
  .sort((a, b) => a.y - b.y || a.x - b.x)
  .map(({ label, x, y }, index) => {
    const holder = HOLDERS[label] ?? null;
    return { id: index + 1, label, x, y, blocked: label === 'T4-6', taken: !!holder, holder };
  });
