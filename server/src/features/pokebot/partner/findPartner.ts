import { eq } from 'drizzle-orm';
import { conflict } from '../../../core/http/failure';
import { users } from '../../../platform/accounts/tables';
import type { Context } from '../../../platform/plugin/context';
import { speciesByDex } from '../data/dex';
import { type Partner, partners } from './tables';

export async function findPartner(context: Context, userId: number): Promise<Partner | undefined> {
  const [partner] = await context.db.select().from(partners).where(eq(partners.userId, userId));
  return partner;
}

export function noPartner(): Error {
  // Clients look for the words "no pokemon" in this sentence.
  return conflict('no_partner', 'You have no pokemon yet. Choose a partner first.');
}

export async function requirePartner(context: Context, userId: number): Promise<Partner> {
  const partner = await findPartner(context, userId);
  if (!partner) throw noPartner();
  return partner;
}

/** Takes one user's steps in turn. Their account comes before their partner, as when it is deleted. */
export async function lockPlayer(tx: Context, userId: number): Promise<void> {
  await tx.db.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update');
}

export async function lockPartner(tx: Context, userId: number): Promise<Partner> {
  await lockPlayer(tx, userId);
  const [partner] = await tx.db
    .select()
    .from(partners)
    .where(eq(partners.userId, userId))
    .for('update');
  if (!partner) throw noPartner();
  return partner;
}

/** The name of its species, or null for a user without a partner. */
export async function partnerName(context: Context, userId: number): Promise<string | null> {
  const partner = await findPartner(context, userId);
  return partner ? speciesByDex(partner.dex).name : null;
}
