import type { Day } from '@guildhall/rules/calendar';
import type { DayRange } from '@guildhall/rules/dayRange';
import type { Named } from '@guildhall/rules/names';
import { sql } from 'drizzle-orm';
import type { Context } from '../../context';
import { onlyRow } from '../../db/onlyRow';
import { prepared } from '../../db/prepared';
import { users } from '../../users/tables';
import type { User } from '../../users/user';
import { type Closure, closures } from '../closures/tables';
import { type Equipment, equipment } from '../equipment/tables';
import { nameFields } from '../nameColumns';
import { isActive, reservations } from '../reservations/tables';
import { dayWatches } from '../watches/tables';

export interface Place extends Named {
  id: number;
  userId: number;
  equipmentId: number;
  date: Day;
  amount: number;
}

/** All that one person's view of some days is made from. */
export interface Schedule {
  equipment: Equipment[];
  places: Place[];
  closures: Closure[];
  watched: Day[];
}

const from = sql.placeholder('from');
const to = sql.placeholder('to');

const allEquipment = sql`
  select json_agg(${equipment} order by ${equipment.id}) from ${equipment}`;

const placesTaken = sql`
  select json_agg(json_build_object(
    'id', ${reservations.id}, 'userId', ${users.id}, 'equipmentId', ${reservations.equipmentId},
    'date', ${reservations.date}, 'amount', ${reservations.amount}, ${nameFields}
  ) order by ${reservations.id})
  from ${reservations} join ${users} on ${users.id} = ${reservations.userId}
  where ${reservations.date} between ${from} and ${to} and ${isActive}`;

const closuresInRange = sql`
  select json_agg(json_build_object(
    'id', ${closures.id}, 'from', ${closures.from}, 'to', ${closures.to},
    'reason', ${closures.reason}
  ) order by ${closures.id} desc)
  from ${closures} where ${closures.to} >= ${from} and ${closures.from} <= ${to}`;

const daysWatched = sql`
  select json_agg(${dayWatches.date}) from ${dayWatches}
  where ${dayWatches.userId} = ${sql.placeholder('userId')}`;

// One round trip and one snapshot, however many days are asked for.
const scheduleQuery = prepared('zephyr_schedule', (db) =>
  db
    .select({
      equipment: sql<Equipment[]>`coalesce((${allEquipment}), '[]')`,
      places: sql<Place[]>`coalesce((${placesTaken}), '[]')`,
      closures: sql<Closure[]>`coalesce((${closuresInRange}), '[]')`,
      watched: sql<Day[]>`coalesce((${daysWatched}), '[]')`,
    })
    .from(sql`(select) as one_row`),
);

export async function readSchedule(
  context: Context,
  user: User,
  range: DayRange,
): Promise<Schedule> {
  return onlyRow(await scheduleQuery(context).execute({ ...range, userId: user.id }));
}
