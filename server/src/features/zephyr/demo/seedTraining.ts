import { addDays, type Day, instantAt, mondayOf, weekday } from '@guildhall/rules/common/calendar';
import { DEFAULT_RULES, trainingDaysBetween } from '@guildhall/rules/zephyr/clubRules';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { DemoClub } from '../../../platform/plugin/feature';
import { closeDays } from '../closures/closures';
import { addEquipment } from '../equipment/inventory';
import { cancelOwn } from '../reservations/cancel';
import { reserve } from '../reservations/reserve';
import { createTeam } from '../teams/rosters';
import { grantStanding } from '../teams/standing';
import { correctTokens } from '../tokens/ledger';
import type { Equipment } from '../training/tables';

const PERSONAL_DAYS_AHEAD = DEFAULT_RULES.personal.days_ahead;
const EXCUSES = ['My train was cancelled.', 'Woke up with a fever, sorry!', null];

interface Stock {
  pcSet: Equipment;
  gameConsole: Equipment;
  racingRig: Equipment;
}

/** Something that happened in the club. They are played in order of time, as the ledgers expect. */
interface Step {
  at: Date;
  run(tx: Context): Promise<unknown>;
}

function planFortnights({ context, samples, regulars }: DemoClub, stock: Stock): Step[] {
  const now = today(context);
  const monday = mondayOf(now);
  const steps: Step[] = [];
  const excuses = [...EXCUSES];

  function on(day: Day, time: string, run: Step['run']): void {
    steps.push({ at: instantAt(day, time, context.settings.timeZone), run });
  }

  function book(user: User, item: Equipment, date: Day, amount = 1, bookedOn?: Day): void {
    const request = { equipment_id: item.id, date, amount, is_team: amount > 1 };
    on(bookedOn ?? addDays(date, -PERSONAL_DAYS_AHEAD), '00:00', (tx) =>
      reserve(tx, user, request),
    );
  }

  function bookAndDropOut(user: User, date: Day, excuse: string | null): void {
    on(date, '15:40', async (tx) => {
      const { id } = await reserve(tx, user, { equipment_id: stock.pcSet.id, date });
      await cancelOwn(tx, user, id, excuse);
    });
  }

  const [teamCaptain = samples.captain, ...players] = regulars;
  const days = trainingDaysBetween(
    DEFAULT_RULES,
    addDays(monday, -14),
    addDays(now, PERSONAL_DAYS_AHEAD),
  );
  for (const [index, date] of days.entries()) {
    // The single rig goes first, which leaves something full to watch; PCs are always left.
    const { racingRig, pcSet, gameConsole } = stock;
    const wishes = [racingRig, pcSet, pcSet, gameConsole, pcSet, pcSet, gameConsole];
    const turnout = 4 + ((index * 3) % 4);
    const rota = [...players.slice(index % players.length), ...players];
    for (const [place, item] of wishes.slice(0, turnout).entries()) {
      const player = rota[place];
      if (player) book(player, item, date);
    }
    if (date < now && weekday(date) === 1) book(samples.member, pcSet, date);
    const dropOut = rota[turnout];
    if (dropOut && index % 2 === 1 && excuses.length > 0) {
      bookAndDropOut(dropOut, date, excuses.shift() ?? null);
    }
  }

  book(teamCaptain, stock.pcSet, addDays(monday, -13), 5);
  book(samples.captain, stock.pcSet, addDays(monday, -5), 3);
  book(samples.board, stock.gameConsole, addDays(monday, -7), 2);
  book(teamCaptain, stock.pcSet, addDays(monday, 8), 4, addDays(now, -1));
  book(samples.captain, stock.pcSet, addDays(monday, 14), 2, addDays(now, -1));
  on(addDays(monday, -9), '12:00', (tx) =>
    correctTokens(tx, samples.board, samples.captain.id, {
      amount: 1,
      reason: 'One PC would not start at your last training.',
    }),
  );
  return steps;
}

async function seedTeam({ context, samples, regulars }: DemoClub, stock: Stock): Promise<void> {
  const players = [samples.moderator, ...regulars.slice(1, 4)];
  const { id } = await createTeam(context, samples.captain, {
    name: 'Rocket League A',
    member_ids: players.map((player) => player.id),
  });
  const from = addDays(mondayOf(today(context)), 7);
  await grantStanding(context, samples.board, {
    team_id: id,
    equipment_id: stock.gameConsole.id,
    amount: 3,
    weekday: 3,
    from,
    until: addDays(from, 41),
  });
}

/** Two weeks behind and two ahead, through the same rules as any request. */
export async function seedTraining(demo: DemoClub): Promise<void> {
  const { context, samples, at } = demo;
  const monday = mondayOf(today(context));
  const setUp = at(instantAt(addDays(monday, -21), '12:00', context.settings.timeZone));
  const stock: Stock = {
    pcSet: await addEquipment(setUp, samples.board, { name: 'PC Set', amount: 12 }),
    gameConsole: await addEquipment(setUp, samples.board, { name: 'Console', amount: 4 }),
    racingRig: await addEquipment(setUp, samples.board, { name: 'Racing Rig', amount: 1 }),
  };

  const steps = planFortnights(demo, stock).sort((a, b) => a.at.getTime() - b.at.getTime());
  for (const step of steps) await step.run(at(step.at));

  // Next Wednesday is never the only day that a member can book.
  const closed = addDays(monday, 9);
  await closeDays(context, samples.board, {
    from: closed,
    to: closed,
    reason: 'The room is in use for exams.',
  });
  await seedTeam(demo, stock);
}
