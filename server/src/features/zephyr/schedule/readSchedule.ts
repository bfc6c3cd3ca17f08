import { addDays, type Day, mondayOf } from '@guildhall/rules/common/calendar';
import type { Named } from '@guildhall/rules/common/names';
import { type ClubRules, DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import type { Moment } from '@guildhall/rules/zephyr/span';
import { sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { onlyRow } from '../../../core/db/queries';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { momentOf } from '../events/timing';
import { nameFields } from '../people';
import { trainingRules } from '../rules/tables';
import { teams } from '../teams/tables';
import { isTheirs } from '../training/booked';
import type { Use } from '../training/stock';
import {
  type Closure,
  closures,
  dayWatches,
  type Equipment,
  equipment,
  isActive,
  reservations,
} from '../training/tables';

export interface Place extends Use {
  id: number;
  equipmentId: number;
  /** Null once the holder has deleted their account. */
  holder: (Named & { id: number; picture: string | null }) | null;
  team: string | null;
  /** The viewer holds it, or is on its team. */
  isMine: boolean;
  isCheckedIn: boolean;
  checkInBy: string | null;
}

interface Watch {
  date: Day;
  equipmentIds: number[];
}

/** One of the viewer's reservations that count against their quotas. */
interface Held {
  date: Day;
  isTeam: boolean;
}

/** All that one person's view of some days is made from. */
export interface Schedule {
  viewer: User;
  moment: Moment;
  today: Day;
  rules: ClubRules;
  equipment: Omit<Equipment, 'amountSince'>[];
  /** With those of the day before and the day after, since a night spans two. */
  places: Place[];
  /** For the whole of each week. */
  held: Held[];
  closures: Closure[];
  watched: Watch[];
}

/** One round trip and one snapshot, however many days are asked for. */
export async function readSchedule(
  context: Context,
  viewer: User,
  { from, to }: DayRange,
): Promise<Schedule> {
  const savedRules = sql`select ${trainingRules.rules} from ${trainingRules}`;

  const allEquipment = sql`
    select json_agg(${equipment} order by ${equipment.id}) from ${equipment}`;

  const placesTaken = sql`
    select json_agg(json_build_object(
      'id', ${reservations.id}, 'equipmentId', ${reservations.equipmentId},
      'date', ${reservations.date}, 'hours', ${reservations.hours}, 'amount', ${reservations.amount},
      'holder', (
        select json_build_object('id', ${users.id}, ${nameFields}, 'picture', ${users.profilePicture})
        from ${users} where ${users.id} = ${reservations.userId}),
      'team', (select ${teams.name} from ${teams} where ${teams.id} = ${reservations.teamId}),
      'isMine', ${isTheirs(viewer.id)} is true,
      'isCheckedIn', ${reservations.checkedInAt} is not null, 'checkInBy', ${reservations.checkInBy}
    ) order by ${reservations.id})
    from ${reservations}
    where ${reservations.date} between ${addDays(from, -1)} and ${addDays(to, 1)} and ${isActive}`;

  const heldInWeeks = sql`
    select json_agg(json_build_object('date', ${reservations.date}, 'isTeam', ${reservations.isTeam}))
    from ${reservations}
    where ${reservations.userId} = ${viewer.id} and ${reservations.standingId} is null
      and ${reservations.date} between ${mondayOf(from)} and ${addDays(mondayOf(to), 6)}
      and ${isActive}`;

  const closuresInRange = sql`
    select json_agg(json_build_object(
      'id', ${closures.id}, 'from', ${closures.from}, 'to', ${closures.to},
      'reason', ${closures.reason}
    ) order by ${closures.id} desc)
    from ${closures} where ${closures.to} >= ${from} and ${closures.from} <= ${to}`;

  const watchesInRange = sql`
    select json_agg(json_build_object(
      'date', ${dayWatches.date}, 'equipmentIds', ${dayWatches.equipmentIds}
    ))
    from ${dayWatches}
    where ${dayWatches.userId} = ${viewer.id} and ${dayWatches.date} between ${from} and ${to}`;

  const rows = await context.db
    .select({
      rules: sql<ClubRules | null>`(${savedRules})`,
      equipment: sql<Schedule['equipment']>`coalesce((${allEquipment}), '[]')`,
      places: sql<Place[]>`coalesce((${placesTaken}), '[]')`,
      held: sql<Held[]>`coalesce((${heldInWeeks}), '[]')`,
      closures: sql<Closure[]>`coalesce((${closuresInRange}), '[]')`,
      watched: sql<Watch[]>`coalesce((${watchesInRange}), '[]')`,
    })
    .from(sql`(select) as one_row`);
  const { rules, ...found } = onlyRow(rows);
  const moment = momentOf(context);
  return { ...found, rules: rules ?? DEFAULT_RULES, viewer, moment, today: today(context) };
}
