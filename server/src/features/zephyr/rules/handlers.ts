import { type Coming, findMisfits } from '@guildhall/rules/zephyr/changingRules';
import { timesOf } from '@guildhall/rules/zephyr/hours';
import { today } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { type Booked, findUpcoming, holderName } from '../training/booked';
import { changeRules } from './changeRules';
import { readRules } from './readRules';

export const ruleHandlers: Handlers = {
  getRules: ({ context }) => readRules(context),

  updateRules({ context, user, body }) {
    return transaction(context, (tx) => changeRules(tx, user, body));
  },

  async listComingReservations({ context, user }) {
    await releaseNoShows(context);
    return { reservations: await listComing(context, user) };
  },
};

function kindOf({ standingId, isTeam, holder }: Booked): Coming['kind'] {
  if (standingId !== null) return 'standing';
  if (!isTeam) return 'personal';
  return holder?.isBoard ? 'board' : 'captain';
}

async function listComing(context: Context, viewer: User): Promise<Schemas['ComingReservation'][]> {
  const all = (await findUpcoming(context)).map((booked) => ({
    id: booked.id,
    date: booked.date,
    ...timesOf(booked.hours),
    user_id: booked.userId,
    name: booked.teamName ?? holderName(booked, viewer),
    equipment: booked.equipmentName,
    amount: booked.amount,
    kind: kindOf(booked),
  }));
  const misfits = findMisfits(await readRules(context), all, today(context));
  return all.map((coming) => ({ ...coming, misfit: misfits.get(coming.id) ?? null }));
}
