import { changedPaths } from '@guildhall/rules/common/edits';
import { refuseRules } from '@guildhall/rules/zephyr/changingRules';
import {
  type AnyRules,
  type ClubRules,
  DEFAULT_RULES,
  type Slot,
  type SlotDraft,
} from '@guildhall/rules/zephyr/clubRules';
import { describeWeek } from '@guildhall/rules/zephyr/wording';
import { badRequest } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { refuseOverwrite } from '../../../platform/idempotency/refuseOverwrite';
import { publishChange } from '../../../platform/live/publishChange';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { moveDeadlines } from '../checkIn/deadlines';
import { releaseNoShows } from '../checkIn/releaseNoShows';
import { moveGrants } from '../tokens/account';
import { lockAllEquipment } from '../training/locks';
import { forgetWatchesOutside } from '../watches/watches';
import { readRules } from './readRules';
import { trainingRules } from './tables';

type Change = Schemas['ClubRulesChange'];

function withChange(saved: ClubRules, change: Change): AnyRules {
  return {
    slots: change.slots ?? saved.slots,
    personal: { ...saved.personal, ...change.personal },
    team: { ...saved.team, ...change.team },
    tokens: { ...saved.tokens, ...change.tokens },
    check_in: { ...saved.check_in, ...change.check_in },
  };
}

async function numberSlots(
  tx: Context,
  drafts: SlotDraft[],
): Promise<{ slots: Slot[]; lastSlotId: number }> {
  const [stored] = await tx.db.select().from(trainingRules);
  let lastSlotId = stored?.lastSlotId ?? DEFAULT_RULES.slots.length;
  const unknown = drafts.findIndex(({ id = 0 }) => id > lastSlotId);
  if (unknown >= 0) {
    const message = 'No slot has had this id. Send a new slot without one.';
    throw badRequest('bad_rules', message, `slots.${unknown}.id`);
  }
  const slots = drafts.map(({ id, weekday, from, to, label }) => ({
    id: id ?? ++lastSlotId,
    weekday,
    from: from ?? null,
    to: to ?? null,
    label: label || null,
  }));
  return { slots, lastSlotId };
}

/** Cancels no reservation and takes no token. What fell due before it is settled by the old rules. */
export async function changeRules(tx: Context, actor: User, change: Change): Promise<ClubRules> {
  const saved = await refuseOverwrite(tx, 'training rules', change, () => readRules(tx));
  const wanted = withChange(saved, change);
  const [refusal] = refuseRules(wanted, saved);
  if (refusal) throw badRequest(refusal.code, refusal.message, refusal.field);

  const { slots, lastSlotId } = await numberSlots(tx, wanted.slots);
  const rules = { ...wanted, slots };
  const changed = changedPaths(saved, rules);
  if (changed.length === 0) return saved;

  await lockAllEquipment(tx);
  await releaseNoShows(tx);
  await moveGrants(tx, rules.tokens);
  await moveDeadlines(tx, rules);
  await forgetWatchesOutside(tx, rules);
  await tx.db
    .insert(trainingRules)
    .values({ rules, lastSlotId })
    .onConflictDoUpdate({ target: trainingRules.singleton, set: { rules, lastSlotId } });

  await audit(tx, {
    actor,
    action: 'rules.change',
    summary: changed.includes('slots')
      ? `Changed the rules. Training days: ${describeWeek(rules) || 'none'}`
      : 'Changed the rules for training',
    details: { changed: changed.join(', ') },
  });
  await publishChange(tx, 'zephyr.reservations');
  return rules;
}
