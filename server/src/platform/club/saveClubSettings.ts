import { publishChange } from '../live/publishChange';
import type { Context } from '../plugin/context';
import { clubSettings } from './tables';

export type ClubSettings = Omit<typeof clubSettings.$inferSelect, 'singleton'>;

export async function saveClubSettings(tx: Context, changes: Partial<ClubSettings>): Promise<void> {
  await tx.db
    .insert(clubSettings)
    .values(changes)
    .onConflictDoUpdate({ target: clubSettings.singleton, set: { singleton: true, ...changes } });
  await publishChange(tx, 'club');
}
