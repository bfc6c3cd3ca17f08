import type { Day } from '@guildhall/rules/common/calendar';
import type { Named } from '@guildhall/rules/common/names';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { sql } from 'drizzle-orm';
import { onlyRow } from '../../../core/db/queries';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { joinUser, nameFields } from '../people';
import {
  type Closure,
  closures,
  dayWatches,
  type Equipment,
  equipment,
  isActive,
  reservations,
} from '../training/tables';

export interface Place extends Named {
  id: number;
  userId: number;
  equipmentId: number;
  date: Day;
  amount: number;
  picture: string | null;
}

interface Watch {
  date: Day;
  equipmentIds: number[];
}

/** All that one person's view of some days is made from. */
export interface Schedule {
  equipment: Equipment[];
  places: Place[];
  closures: Closure[];
  watched: Watch[];
}

/** One round trip and one snapshot, however many days are asked for. */
export async function readSchedule(
  { db }: Context,
  user: User,
  { from, to }: DayRange,
): Promise<Schedule> {
  const allEquipment = sql`
    select json_agg(${equipment} order by ${equipment.id}) from ${equipment}`;

  const placesTaken = sql`
    select json_agg(json_build_object(
      'id', ${reservations.id}, 'userId', ${users.id}, 'equipmentId', ${reservations.equipmentId},
      'date', ${reservations.date}, 'amount', ${reservations.amount}, ${nameFields},
      'picture', ${users.profilePicture}
    ) order by ${reservations.id})
    from ${reservations} ${joinUser(reservations.userId)}
    where ${reservations.date} between ${from} and ${to} and ${isActive}`;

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
    where ${dayWatches.userId} = ${user.id} and ${dayWatches.date} between ${from} and ${to}`;

  const rows = await db
    .select({
      equipment: sql<Equipment[]>`coalesce((${allEquipment}), '[]')`,
      places: sql<Place[]>`coalesce((${placesTaken}), '[]')`,
      closures: sql<Closure[]>`coalesce((${closuresInRange}), '[]')`,
      watched: sql<Watch[]>`coalesce((${watchesInRange}), '[]')`,
    })
    .from(sql`(select) as one_row`);
  return onlyRow(rows);
}
