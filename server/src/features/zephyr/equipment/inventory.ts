import { daysBetween } from '@guildhall/rules/common/calendar';
import { clubMinute } from '@guildhall/rules/zephyr/hours';
import { and, count, eq } from 'drizzle-orm';
import { isUniqueViolation } from '../../../core/db/databaseError';
import { onlyRow } from '../../../core/db/queries';
import { conflict } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { refuseOverwrite } from '../../../platform/idempotency/refuseOverwrite';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { momentOf } from '../events/timing';
import { cancelReservations } from '../reservations/cancelReservations';
import { type Booked, findUpcoming, isUpcoming } from '../training/booked';
import { lockEquipment } from '../training/locks';
import { unitsLeft } from '../training/stock';
import { type Equipment, equipment, isActive, reservations, UNIQUE_NAME } from '../training/tables';
import { whileWatched } from '../watches/watches';

function explainTakenName(error: unknown): never {
  if (!isUniqueViolation(error, UNIQUE_NAME)) throw error;
  throw conflict(
    'name_taken',
    'There is already equipment with this name, in use or retired.',
    'name',
  );
}

function describe({ name, amount, retired }: Equipment): string {
  return `${name} (${retired ? 'retired' : amount})`;
}

export async function listInventory(context: Context): Promise<Schemas['InventoryItem'][]> {
  await releaseNoShows(context);
  const { id, name, amount, retired } = equipment;
  const upcoming = and(isActive, isUpcoming(context));
  return context.db
    .select({ id, name, amount, retired, upcoming: count(reservations.id) })
    .from(equipment)
    .leftJoin(reservations, and(eq(reservations.equipmentId, equipment.id), upcoming))
    .groupBy(equipment.id)
    .orderBy(equipment.id);
}

export async function addEquipment(
  tx: Context,
  actor: User,
  { name, amount }: Schemas['NewEquipment'],
): Promise<Equipment> {
  const item = onlyRow(
    await tx.db.insert(equipment).values({ name, amount }).returning().catch(explainTakenName),
  );

  await audit(tx, { actor, action: 'equipment.add', summary: `Added ${describe(item)}` });
  await publishChange(tx, 'zephyr.reservations');
  return item;
}

export async function changeEquipment(
  tx: Context,
  actor: User,
  id: number,
  changes: Schemas['EquipmentChanges'],
): Promise<Equipment> {
  const before = await refuseOverwrite(tx, `equipment ${id}`, changes, () => lockEquipment(tx, id));
  const { name = before.name, amount = before.amount, retired = before.retired } = changes;
  const after = { id, name, amount, retired, amountSince: clubMinute(momentOf(tx)) };

  const displaced = await displacedReservations(tx, id, retired ? 0 : amount);
  const agreed = new Set(changes.cancel_reservations);
  if (displaced.some((reservation) => !agreed.has(reservation.id))) {
    throw conflict(
      'would_overbook',
      `This would cancel ${displaced.length} of the coming reservations. Review them, then confirm.`,
    );
  }

  await whileWatched(tx, id, async () => {
    const reason = retired ? `${name} was taken out of use.` : `There is less ${name} than before.`;
    await cancelReservations(tx, displaced, 'stock', reason);
    await tx.db.update(equipment).set(after).where(eq(equipment.id, id)).catch(explainTakenName);
  });
  await audit(tx, {
    actor,
    action: retired && !before.retired ? 'equipment.retire' : 'equipment.change',
    summary: `Changed ${describe(before)} to ${describe(after)}`,
    details: { cancelledReservations: displaced.length },
  });
  await publishChange(tx, 'zephyr.reservations');
  return after;
}

/** The coming reservations that do not fit in `stock`. The first booked are served first. */
export async function displacedReservations(
  context: Context,
  equipmentId: number,
  stock: number,
): Promise<Booked[]> {
  await releaseNoShows(context);
  const coming = await findUpcoming(context, eq(reservations.equipmentId, equipmentId));
  const kept: Booked[] = [];
  for (const booked of [...coming].sort((a, b) => a.id - b.id)) {
    const near = kept.filter(({ date }) => Math.abs(daysBetween(date, booked.date)) <= 1);
    if (booked.amount <= unitsLeft(stock, near, booked)) kept.push(booked);
  }
  return coming.filter((booked) => !kept.includes(booked));
}
