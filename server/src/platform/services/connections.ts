import { eq } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import { OperatorError } from '../../core/OperatorError';
import { audit } from '../audit/audit';
import type { Context } from '../plugin/context';
import { services } from './tables';

export type Service = typeof services.$inferSelect;

const MAX_URL_LENGTH = 500;

export function listServices({ db }: Context): Promise<Service[]> {
  return db.select().from(services).orderBy(services.name);
}

export async function findService({ db }: Context, name: string): Promise<Service | undefined> {
  const [service] = await db.select().from(services).where(eq(services.name, name));
  return service;
}

function readAddress({ settings }: Context, text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text) || text.length > MAX_URL_LENGTH) {
    throw new OperatorError(
      `A service's address looks like http://127.0.0.1:4000, in at most ${MAX_URL_LENGTH} characters.`,
    );
  }
  const url = new URL(text);
  if (url.username || url.password || url.search || url.hash) {
    throw new OperatorError("A service's address has no user name, password, query or fragment.");
  }
  if (url.origin === new URL(settings.publicUrl).origin) {
    throw new OperatorError(`${url.origin} is the club's own address. Give the service's.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** The operator's task behind `guildhall remote service NAME URL`. Its argument is `NAME URL`. */
export async function connectService(context: Context, argument: string): Promise<string> {
  const [name = '', ...address] = argument.split(' ');
  const url = readAddress(context, address.join(' ').trim());
  await transaction(context, async (tx) => {
    await tx.db
      .insert(services)
      .values({ name, url })
      .onConflictDoUpdate({ target: services.name, set: { url } });
    const summary = `Connected the ${name} service at ${url}.`;
    await audit(tx, { actor: 'the operator', action: 'release.service', summary });
  });
  return `/v1/services/${name}/* now goes to ${url}/*`;
}

export function disconnectService(context: Context, name: string): Promise<string> {
  return transaction(context, async (tx) => {
    const removed = await tx.db.delete(services).where(eq(services.name, name)).returning();
    if (removed.length === 0) throw new OperatorError(`${name} has no service.`);
    const summary = `Disconnected the ${name} service.`;
    await audit(tx, { actor: 'the operator', action: 'release.service', summary });
    return `${summary} It keeps its data, and is no longer told of deleted accounts.`;
  });
}
