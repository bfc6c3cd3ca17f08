import { eq } from 'drizzle-orm';
import type { Logger } from 'pino';
import type { Database } from '../../core/db/connection';
import type { Settings } from '../../core/settings/settings';
import { loadSecret } from '../../core/signing/signer';
import { secrets } from '../../core/signing/tables';

// Events are stored by the club's clocks, so the zone travels with them, in the database and its backups.
const NAME = 'time-zone';

/** Stores the zone at the first start. After that, only CLUB_TIME_ZONE changes it. */
export async function rememberTimeZone(
  db: Database,
  { timeZone, isTimeZoneSet }: Settings,
  log: Logger,
): Promise<void> {
  const stored = await loadSecret({ db }, NAME, () => timeZone);
  if (!isTimeZoneSet || stored === timeZone) return;
  await db.update(secrets).set({ value: timeZone }).where(eq(secrets.name, NAME));
  log.warn(
    `The club's time zone changed from ${stored} to ${timeZone}. Events keep their clock times.`,
  );
}

export async function withClubTimeZone(db: Database, settings: Settings): Promise<Settings> {
  if (settings.isTimeZoneSet) return settings;
  const [stored] = await db.select().from(secrets).where(eq(secrets.name, NAME));
  return { ...settings, timeZone: stored?.value ?? settings.timeZone };
}
