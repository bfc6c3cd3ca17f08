import { addDays, type Day } from '@guildhall/rules/common/calendar';
import { DEFAULT_RULES, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HOUR, today } from '../../../core/clock';
import { answerOf } from '../../../testing/answerOf';
import type { SignedIn } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { addStock, startTraining, type Training, tokensOf, tryToBook } from '../testing';
import { tokenEntries } from '../tokens/tables';
import { isActive, reservations } from '../training/tables';

const STOCK = 3;

const steps = fc.record({
  act: fc.oneof(
    { arbitrary: fc.constant('book'), weight: 8 },
    { arbitrary: fc.constant('wait'), weight: 2 },
    { arbitrary: fc.constantFrom('cancel', 'boardCancel', 'close'), weight: 3 },
  ),
  person: fc.nat(3),
  item: fc.nat(1),
  pick: fc.nat(2),
  amount: fc.integer({ min: 1, max: 3 }),
  hours: fc.integer({ min: 6, max: 110 }),
});

type Step = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

interface Held {
  id: number;
  person: SignedIn;
  item: number;
  date: Day;
  amount: number;
  paid: number;
}

/** The club's books, kept a second time by plain arithmetic that shares no code with the server. */
class Season {
  readonly seen = new Set<string>();
  readonly balances: Map<SignedIn, number>;
  readonly closed = new Set<Day>();
  held: Held[] = [];

  constructor(
    readonly training: Training,
    readonly people: SignedIn[],
    readonly items: number[],
  ) {
    const holders = people.filter(({ user }) => user.isCaptain || user.isBoard);
    this.balances = new Map(holders.map((person) => [person, 5]));
  }

  get today(): Day {
    return today(this.training.club.context);
  }

  dayFor({ pick }: Step): Day {
    return (
      trainingDaysBetween(DEFAULT_RULES, this.today, addDays(this.today, 7))[pick] ?? this.today
    );
  }

  credit(person: SignedIn, amount: number): void {
    const balance = this.balances.get(person);
    if (balance !== undefined) this.balances.set(person, Math.min(10, balance + amount));
  }

  release(gone: Held, refunded: boolean): void {
    this.held = this.held.filter((held) => held !== gone);
    if (refunded) this.credit(gone.person, gone.paid);
  }

  async book(step: Step): Promise<void> {
    const { amount } = step;
    const [person = this.training.board, item = 0] = [
      this.people[step.person],
      this.items[step.item],
    ];
    const date = this.dayFor(step);
    const attempt = tryToBook(person, item, date, amount);
    const outcome = outcomeOf(await attempt);
    this.seen.add(outcome);
    if (outcome !== 'ok') return;

    const { reservation } = await answerOf('createReservation', attempt);
    const paid = amount > 1 && date > this.today ? amount : 0;
    this.credit(person, -paid);
    this.held.push({ id: reservation?.id ?? 0, person, item, date, amount, paid });

    const sameDay = this.held.filter((held) => held.date === date);
    const units = sameDay.reduce((sum, held) => sum + (held.item === item ? held.amount : 0), 0);
    expect(units).toBeLessThanOrEqual(STOCK);
    expect(sameDay.filter((held) => held.person === person)).toHaveLength(1);
    expect(this.closed).not.toContain(date);
  }

  async cancel({ pick }: Step, byBoard = false): Promise<void> {
    const held = this.held.at(-1 - pick);
    if (!held) return;
    const attempt = byBoard
      ? this.training.board.delete(`/zephyr/reservations/admin/${held.id}`)
      : held.person.delete(`/zephyr/reservations/${held.id}`);
    expect(outcomeOf(await attempt)).toBe(held.date < this.today ? 'past_date' : 'ok');
    if (held.date >= this.today) this.release(held, byBoard || held.date > this.today);
  }

  boardCancel(step: Step): Promise<void> {
    return this.cancel(step, true);
  }

  async close(step: Step): Promise<void> {
    const day = this.dayFor(step);
    const closure = { from: day, to: day, reason: 'Exams' };
    await answerOf('createClosure', this.training.board.post('/zephyr/closures', closure));
    this.closed.add(day);
    for (const held of this.held.filter(({ date }) => date === day)) this.release(held, true);
  }

  async wait({ hours, item }: Step): Promise<void> {
    const before = this.today;
    this.training.club.clock.advance(hours * HOUR);
    for (let day = addDays(before, 1); day <= this.today; day = addDays(day, 1)) {
      if (!/-(01|15)$/.test(day)) continue;
      this.seen.add('grant');
      for (const person of this.people) this.credit(person, 5);
    }
    // Half of the time no timer runs, as after downtime.
    if (item === 0) await this.training.club.runWorker();
    for (const [person, balance] of this.balances) expect(await tokensOf(person)).toBe(balance);
  }
}

it.each([
  { seed: 7, now: '2026-10-19T08:00:00Z', until: '2026-11-15' },
  { seed: 11, now: '2027-03-22T08:00:00Z', until: '2027-04-15' },
])(
  'keeps stock and ledgers right from $now, past a clock change and a month end',
  async ({ seed, now, until }) => {
    const training = await startTraining(STOCK, { now });
    const { club, board, pcSet } = training;
    const people = [
      board,
      await club.signIn('captain'),
      await club.signIn('captain'),
      await club.signIn('member'),
    ];
    const season = new Season(training, people, [pcSet, await addStock(board, 'Console', STOCK)]);

    // With few tokens at the start, the run meets an empty purse as well as the cap.
    for (const holder of season.balances.keys()) {
      const correction = { amount: -3, reason: 'A lean start' };
      await board.post(`/zephyr/tokens/holders/${holder.user.id}/corrections`, correction);
      season.credit(holder, correction.amount);
    }
    for (const step of fc.sample(fc.noBias(steps), { seed, numRuns: 110 }))
      await season[step.act](step);
    await club.runWorker();

    const { db } = club.context;
    const active = await db.select().from(reservations).where(isActive).orderBy(reservations.id);
    expect(active.map(({ id }) => id)).toEqual(season.held.map(({ id }) => id));
    const entries = await db.select().from(tokenEntries).orderBy(tokenEntries.id);
    for (const [{ user }, expected] of season.balances) {
      let balance = 0;
      for (const entry of entries.filter(({ userId }) => userId === user.id)) {
        balance += entry.amount;
        expect(entry.balance).toBe(balance);
      }
      expect(balance).toBe(expected);
    }

    // The run must have met the limits, or it proves little.
    expect(season.today >= until).toBe(true);
    expect([...season.seen]).toEqual(
      expect.arrayContaining([
        'ok',
        'grant',
        'no_training',
        'not_enough_tokens',
        'not_enough_equipment',
      ]),
    );
  },
);
