import { eq } from 'drizzle-orm';
import type { Database } from '../db/connection';
import { onlyRow } from '../db/onlyRow';
import { secrets } from './tables';

/** A secret that the server makes on first use. Instances that race all get the winner's. */
export async function loadSecret(
  { db }: { db: Database },
  name: string,
  create: () => string,
): Promise<string> {
  const read = () => db.select().from(secrets).where(eq(secrets.name, name));
  const [known] = await read();
  if (known) return known.value;
  await db.insert(secrets).values({ name, value: create() }).onConflictDoNothing();
  return onlyRow(await read()).value;
}
