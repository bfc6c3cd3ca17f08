import { levelAt } from '@guildhall/rules/pokebot/levels';
import { eq } from 'drizzle-orm';
import { conflict } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { spriteUrl } from '../art/sprites';
import { findSpecies, speciesByDex } from '../data/dex';
import { lookOf, wearAvatar } from './appearance';
import { lockPartner } from './findPartner';
import { evolutionsOf } from './progress';
import { type Partner, partners } from './tables';

/** All else stays: the nickname, nature, shine, XP and training. */
function evolvedInto(partner: Partner, dex: number): Partner {
  const gender = speciesByDex(dex).femaleShare === null ? 'genderless' : partner.gender;
  return { ...partner, dex, gender };
}

export function describeEvolutions(partner: Partner): Schemas['EvolutionOption'][] {
  return evolutionsOf(partner).map(({ dex, level }) => {
    const { name, type1, type2 } = speciesByDex(dex);
    const sprite = spriteUrl(lookOf(evolvedInto(partner, dex)));
    const ready = levelAt(partner.experience) >= level;
    return { species: name, level, ready, sprite, type1, type2 };
  });
}

export async function evolve(tx: Context, userId: number, speciesName: string): Promise<Partner> {
  const partner = await lockPartner(tx, userId);
  const { name } = speciesByDex(partner.dex);
  const wanted = findSpecies(speciesName);
  const evolution = evolutionsOf(partner).find(({ dex }) => dex === wanted?.dex);
  if (!evolution) {
    const message = `Your ${name} cannot evolve into ${wanted?.name ?? `"${speciesName}"`}.`;
    throw conflict('cannot_evolve', message);
  }
  const level = levelAt(partner.experience);
  if (level < evolution.level) {
    const message = `${name} evolves at level ${evolution.level}, and yours is level ${level}.`;
    throw conflict('level_too_low', message);
  }

  const evolved = evolvedInto(partner, evolution.dex);
  const { dex, gender, avatarId } = evolved;
  await tx.db.update(partners).set({ dex, gender }).where(eq(partners.userId, userId));
  await wearAvatar(tx, evolved, avatarId);
  return evolved;
}
