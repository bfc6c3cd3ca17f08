import type { Context } from '../../../platform/plugin/context';
import { speciesByDex } from '../data/species';
import { findPartner } from './findPartner';

/** The name of its species, or null for a user without a partner. */
export async function partnerName(context: Context, userId: number): Promise<string | null> {
  const partner = await findPartner(context, userId);
  return partner ? speciesByDex(partner.dex).name : null;
}
