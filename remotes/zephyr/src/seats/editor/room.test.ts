import { matchSeats, refuseRoom } from '@guildhall/rules/zephyr/seats';
import { expect, it } from 'vitest';
import { nextSeat } from '../map/grid';
import { block, countFrom, drawBlock, merge, move, nudge, relabel, tidy, turn } from './room';

const row = drawBlock([], { kind: 'rows', count: 1, seatsEach: 3 });
const only = (...labels: string[]) => new Set(labels);
const places = (room: typeof row | null) => room?.map(({ label, x, y }) => `${label} ${x},${y}`);

it('adds any rows and tables without a clash of labels or squares', () => {
  let room = row;
  for (const count of [1, 7, 30]) {
    for (const kind of ['rows', 'tables'] as const) {
      room = [...room, ...drawBlock(room, { kind, count, seatsEach: 5 })];
    }
  }
  expect(room).toHaveLength(3 + 2 * 38 * 5);
  expect(refuseRoom(room)).toBeNull();
});

it('nudges a seat past its neighbours, and makes way at the edge', () => {
  const hopped = nudge(row, only('A3'), { x: -1, y: 0 });
  expect(places(tidy(hopped))).toEqual(['A3 0,0', 'A1 1,0', 'A2 2,0']);
});

it('turns a row into a column', () => {
  expect(places(turn(row, only('A1', 'A2', 'A3')))).toEqual(['A1 0,0', 'A2 0,1', 'A3 0,2']);
});

it('counts labels up', () => {
  expect(countFrom('B09', 2)).toEqual(['B09', 'B10']);
  expect(countFrom('Stage ', 2)).toEqual(['Stage 1', 'Stage 2']);
  expect(countFrom('Stage', 1)).toEqual(['Stage']);
});

it('knows a seat through several renamings', () => {
  const shifted = relabel(row, only('A1', 'A2', 'A3'), 'A2', row);
  const renamed = relabel(shifted, only('A2'), 'Door', row);
  const matches = matchSeats(row, renamed);
  expect(renamed.map((seat) => matches.get(seat)?.label)).toEqual(['A1', 'A2', 'A3']);
  expect(relabel(renamed, only('Door'), 'A1', row)[0]).toEqual(row[0]);
});

it("joins two organisers' work, unless they touch the same seat or square", () => {
  const down = (label: string, x = 0) => move(row, only(label), { x, y: 1 });
  const theirs = [...row.slice(0, 2), { label: 'B1', x: 5, y: 0, blocked: false }];
  expect(places(merge(row, down('A1'), theirs))).toEqual(['A2 1,0', 'B1 5,0', 'A1 0,1']);
  expect(merge(row, down('A1'), block(row, only('A1'), true))).toBeNull();
  expect(merge(row, down('A1', 1), down('A2'))).toBeNull();
});

it('leads an arrow key across an aisle, and nowhere at a wall', () => {
  const room = drawBlock([], { kind: 'rows', count: 3, seatsEach: 3 });
  expect(nextSeat(room, { x: 1, y: 1 }, { x: 0, y: 1 })?.label).toBe('C2');
  expect(nextSeat(room, { x: 2, y: 1 }, { x: 1, y: 0 })).toBeUndefined();
});
