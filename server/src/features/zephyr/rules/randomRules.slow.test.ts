import { addDays, type Day, weekday } from '@guildhall/rules/common/calendar';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HOUR, today } from '../../../core/clock';
import type { Schemas } from '../../../platform/plugin/handlers';
import { answerOf } from '../../../testing/answerOf';
import type { SignedIn } from '../../../testing/launchClub';
import { outcomeOf } from '../../../testing/outcomeOf';
import { signInMany, startTraining, type Training, tokensOf, tryToBookSlot } from '../testing';

type Held = Required<Schemas['Reservation']>;

// Weekends and small hours, where slots meet each other and the change of the clocks.
const time = fc.constantFrom('00:00', '01:30', '02:30', '03:00', '12:00', '20:00', '22:30');
const slot = fc.record({
  weekday: fc.constantFrom(5, 6, 7, 1),
  times: fc.option(fc.record({ from: time, to: time }), { freq: 6 }),
});
const ruleChanges = fc.record({
  slots: fc
    .array(slot, { minLength: 2, maxLength: 4 })
    .map((slots) => slots.map(({ weekday, times }) => ({ weekday, ...times }))),
  personal: fc.record({
    days_ahead: fc.integer({ min: 3, max: 9 }),
    per_day: fc.integer({ min: 1, max: 3 }),
    per_week: fc.option(fc.integer({ min: 2, max: 6 })),
  }),
  team: fc.record({ min: fc.integer({ min: 1, max: 2 }), max: fc.integer({ min: 2, max: 4 }) }),
  tokens: fc.record({ enabled: fc.boolean(), cap: fc.integer({ min: 5, max: 12 }) }),
  check_in: fc.record({ enabled: fc.boolean(), minutes: fc.integer({ min: 5, max: 60 }) }),
});
const steps = fc.record({
  act: fc.oneof(
    { arbitrary: fc.constant('book'), weight: 10 },
    { arbitrary: fc.constant('changeRules'), weight: 4 },
    { arbitrary: fc.constantFrom('cancel', 'restock', 'grant'), weight: 3 },
    { arbitrary: fc.constant('wait'), weight: 2 },
  ),
  rules: ruleChanges,
  person: fc.nat(3),
  pick: fc.nat(3),
  amount: fc.integer({ min: 1, max: 3 }),
  hours: fc.integer({ min: 1, max: 18 }),
});

type Step = typeof steps extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays steps over HTTP, and judges by the real instants that the answers give. */
class Term {
  readonly seen = new Set<string>();
  stock = 3;

  constructor(
    readonly training: Training,
    readonly people: SignedIn[],
    readonly team: number,
  ) {}

  get now(): string {
    return this.training.club.clock.now().toISOString();
  }

  async held(): Promise<(Held & { holder: SignedIn })[]> {
    const lists = this.people.map(async (holder) => {
      const page = await answerOf('listReservations', holder.get('/zephyr/reservations?limit=100'));
      return page.reservations.map((one): Held & { holder: SignedIn } => ({
        ...Object(one),
        holder,
      }));
    });
    return (await Promise.all(lists)).flat().filter((one) => one.is_holder);
  }

  /** The most units in use at any moment from now on. */
  async peak(): Promise<number> {
    const coming = (await this.held()).filter(({ ends_at }) => ends_at > this.now);
    const inUseAt = (moment: string) =>
      coming
        .filter(({ starts_at, ends_at }) => starts_at <= moment && moment < ends_at)
        .reduce((sum, one) => sum + one.equipment_reservation.amount, 0);
    return Math.max(0, ...coming.map(({ starts_at }) => inUseAt(starts_at)));
  }

  /** One of the club's slots, on its next date. The fourth pick is all of that day. */
  async choose({ pick, hours }: Step): Promise<{ date: Day; slot_id?: number }> {
    const { slots } = await answerOf('getRules', this.training.board.get('/zephyr/rules'));
    const chosen = slots[hours % slots.length];
    const first = today(this.training.club.context);
    const date = addDays(first, ((chosen?.weekday ?? 1) - weekday(first) + 7) % 7);
    return { date, slot_id: pick === 3 ? undefined : chosen?.id };
  }

  async book(step: Step): Promise<void> {
    const person = this.people[step.person] ?? this.training.board;
    const amount = person.user.isCaptain || person.user.isBoard ? step.amount : 1;
    const request = { ...(await this.choose(step)), amount, is_team: amount > 1 };
    const answer = await tryToBookSlot(person, this.training.pcSet, undefined, request);
    expect(answer.status).toBeLessThan(500);
    this.seen.add(outcomeOf(answer));
  }

  async changeRules({ rules }: Step): Promise<void> {
    const books = async () => ({
      held: (await this.held()).map(({ id, starts_at, ends_at }) => [id, starts_at, ends_at]),
      tokens: await Promise.all(this.people.map(tokensOf)),
    });
    const before = await books();
    const outcome = outcomeOf(await this.training.board.patch('/zephyr/rules', rules));
    this.seen.add(outcome === 'ok' ? 'new_rules' : outcome);
    expect(await books()).toEqual(before);
  }

  async cancel({ pick }: Step): Promise<void> {
    const one = (await this.held()).at(pick);
    await one?.holder.delete(`/zephyr/reservations/${one.id}`);
  }

  async restock({ amount }: Step): Promise<void> {
    const { board, pcSet } = this.training;
    const path = `/zephyr/equipment/${pcSet}`;
    this.stock = amount + 1;
    const impact = await answerOf(
      'previewStockChange',
      board.get(`${path}/impact?amount=${this.stock}`),
    );
    const change = {
      amount: this.stock,
      cancel_reservations: impact.reservations.map(({ id }) => id),
    };
    await answerOf('updateEquipment', board.patch(path, change));
  }

  async grant(step: Step): Promise<void> {
    const { date, slot_id } = await this.choose(step);
    const term = { weekday: weekday(date), slot_id, from: date, until: addDays(date, 7) };
    const grant = { team_id: this.team, equipment_id: this.training.pcSet, amount: 1, ...term };
    await answerOf('createStanding', this.training.board.post('/zephyr/standing', grant));
  }

  async wait({ hours, pick }: Step): Promise<void> {
    this.training.club.clock.advance(hours * HOUR);
    // Half of the time no timer runs, as after downtime.
    if (pick % 2 === 0) await this.training.club.runWorker();
  }
}

it.each([
  {
    seed: 1,
    now: '2026-10-22T08:00:00Z',
    change: '2026-10-25T01:00',
    timeZone: 'Europe/Amsterdam',
  },
  {
    seed: 2,
    now: '2027-03-25T08:00:00Z',
    change: '2027-03-28T01:00',
    timeZone: 'Europe/Amsterdam',
  },
  {
    seed: 3,
    now: '2027-03-11T15:00:00Z',
    change: '2027-03-14T07:00',
    timeZone: 'America/New_York',
  },
  {
    seed: 4,
    now: '2026-09-03T15:00:00Z',
    change: '2026-09-06T04:00',
    timeZone: 'America/Santiago',
  },
])(
  'never exceeds the stock under random rules, past the clock change of $change in $timeZone',
  { timeout: 120_000 },
  async ({ seed, now, change, timeZone }) => {
    const training = await startTraining(3, { now, settings: { timeZone } });
    const { club, board } = training;
    const people = [board, await club.signIn('captain'), ...(await signInMany(club, 'member', 2))];
    const team = await answerOf('createTeam', board.post('/zephyr/teams', { name: 'Reds' }));
    const term = new Term(training, people, team.id);

    for (const step of fc.sample(fc.noBias(steps), { seed, numRuns: 160 })) {
      await term[step.act](step);
      const peak = await term.peak();
      expect(peak).toBeLessThanOrEqual(term.stock);
      if (peak === term.stock) term.seen.add('full');
    }

    // The run must have met the limits, or it proves little.
    expect(term.now > change).toBe(true);
    expect([...term.seen]).toEqual(
      expect.arrayContaining(['ok', 'full', 'not_enough_equipment', 'new_rules', 'bad_rules']),
    );
  },
);
