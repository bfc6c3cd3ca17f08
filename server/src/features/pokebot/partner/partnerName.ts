import { batchedRead } from '../../../core/db/batchedRead';
import { isAnyOf } from '../../../core/db/isAnyOf';
import { prepared } from '../../../core/db/prepared';
import type { Context } from '../../../platform/plugin/context';
import { speciesByDex } from '../data/species';
import { partners } from './tables';

const speciesQuery = prepared('pokebot_partner_species', (db) =>
  db
    .select({ id: partners.userId, dex: partners.dex })
    .from(partners)
    .where(isAnyOf(partners.userId, 'ids')),
);

const speciesOf = batchedRead((context, ids) => speciesQuery(context).execute({ ids }));

/** The name of its species, or null for a user without a partner. */
export async function partnerName(context: Context, userId: number): Promise<string | null> {
  const partner = await speciesOf(context, userId);
  return partner ? speciesByDex(partner.dex).name : null;
}
