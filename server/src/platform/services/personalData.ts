import { z } from 'zod';
import { Failure } from '../../core/http/failure';
import type { User } from '../accounts/user';
import { enqueue } from '../outbox/enqueue';
import type { Context } from '../plugin/context';
import type { Sending, SendResult } from '../plugin/feature';
import { callService, readJson, type ServiceAnswer } from './callService';
import { findService, listServices, type Service } from './connections';
import { authorizationFor } from './identity';

/** The first segment of the paths that the club calls, and never forwards. */
export const CLUB_ONLY = 'guildhall';
export const DELETION = 'service.deletion';

const deletion = z.object({ service: z.string(), userId: z.number() });

async function askAboutUser(
  context: Context,
  service: Service,
  userId: number,
  request: RequestInit,
): Promise<ServiceAnswer> {
  const claims = { sub: String(userId), scope: 'personal-data' };
  const headers = { authorization: await authorizationFor(context, service.name, claims) };
  return callService(service, `/${CLUB_ONLY}/users/${userId}`, { ...request, headers });
}

/** A service that fails leaves a gap that says so, and keeps nobody from the rest of their data. */
async function shareOf(context: Context, service: Service, user: User): Promise<unknown> {
  try {
    const answer = await askAboutUser(context, service, user.id, { method: 'GET' });
    return [204, 404].includes(answer.status) ? null : readJson(service, answer);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { missing: `This part is missing, so download your data again later. ${error.message}` };
  }
}

export async function exportUser(context: Context, user: User): Promise<Record<string, unknown>> {
  const shares = (await listServices(context)).map(async (service) => [
    service.name,
    await shareOf(context, service, user),
  ]);
  return { services: Object.fromEntries(await Promise.all(shares)) };
}

export async function eraseUser(tx: Context, { id: userId }: User): Promise<void> {
  const messages = (await listServices(tx)).map(({ name }) => ({
    kind: DELETION,
    payload: { service: name, userId },
  }));
  await enqueue(tx, messages);
}

export async function sendDeletion(context: Context, sending: Sending): Promise<SendResult> {
  const payload = deletion.parse(sending.payload);
  const service = await findService(context, payload.service);
  if (!service) return { outcome: 'failed', error: `${payload.service} no longer has a service.` };

  const request = { method: 'DELETE', signal: sending.signal };
  const error = await askAboutUser(context, service, payload.userId, request).then(
    ({ status }) => (status < 300 || status === 404 ? null : `It answered with status ${status}.`),
    ({ message }: Error) => message,
  );
  if (!error) return { outcome: 'sent' };
  // However long the outage, the person's data must go in the end.
  if (sending.isLastAttempt) await enqueue(context, { kind: DELETION, payload });
  return { outcome: 'retry', error };
}
