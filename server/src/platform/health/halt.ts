import { reasonToHalt } from '@guildhall/rules/releases/health';
import { z } from 'zod';
import { adminIds } from '../accounts/user';
import { notify } from '../notifications/notify';
import { enqueue } from '../outbox/enqueue';
import type { Context } from '../plugin/context';
import type { Sending, SendResult } from '../plugin/feature';
import { changeReleases } from '../releases/changeReleases';
import { findRemote, type Lineup, liveManifests, type RemoteState } from '../releases/lineup';
import { haltPartial } from '../releases/partialRelease';
import { callService } from '../services/callService';
import { findService } from '../services/connections';
import { authorizationFor } from '../services/identity';
import { CLUB_ONLY } from '../services/personalData';
import { tallyUsers } from './users';

export const HALT = 'service.halt';

const halt = z.object({ remote: z.string(), version: z.string(), reason: z.string() });

async function judge(context: Context, { partial, live }: RemoteState): Promise<string | null> {
  if (!partial?.partialSince) return null;
  const own = await tallyUsers(context, partial.id, partial.partialSince);
  if (!live) return reasonToHalt(own, { users: 0, failingUsers: 0 });
  // Until someone on the other side has come by, the live release's past is all there is to go on.
  const meanwhile = await tallyUsers(context, live.id, partial.partialSince);
  return reasonToHalt(own, meanwhile.users > 0 ? meanwhile : await tallyUsers(context, live.id));
}

async function tell(tx: Context, lineup: Lineup, payload: z.infer<typeof halt>): Promise<void> {
  const { remote, version, reason } = payload;
  const routes = liveManifests(lineup).flatMap((manifest) => manifest.routes);
  await notify(tx, {
    to: await adminIds(tx),
    topic: 'general',
    title: `A release of ${remote} has halted`,
    message: `Nobody gets ${version} any more. ${reason}`,
    url: routes.find(({ capability }) => capability === 'releases')?.path,
    ignorePreferences: true,
  });
  if (await findService(tx, remote)) await enqueue(tx, { kind: HALT, payload });
}

/** It judges once more under the lock, since another report or the team may have acted meanwhile. */
export async function haltIfFailing(context: Context, seen: RemoteState): Promise<void> {
  if (!(await judge(context, seen))) return;
  await changeReleases(context, async (tx, lineup) => {
    const remote = findRemote(lineup, seen.name);
    const reason = await judge(tx, remote);
    if (!reason || !remote.partial) return;
    await haltPartial(tx, remote.partial, reason);
    await tell(tx, lineup, { remote: remote.name, version: remote.partial.version, reason });
  });
}

/** A team has no account to notify, but its service can pass the word on, as `remote watch` does. */
export async function sendHalt(context: Context, sending: Sending): Promise<SendResult> {
  const payload = halt.parse(sending.payload);
  const service = await findService(context, payload.remote);
  if (!service) return { outcome: 'failed', error: `${payload.remote} no longer has a service.` };

  const authorization = await authorizationFor(context, service.name, { scope: 'releases' });
  const { status } = await callService(service, `/${CLUB_ONLY}/halts`, {
    method: 'POST',
    headers: { authorization, 'content-type': 'application/json' },
    body: JSON.stringify(payload),
    signal: sending.signal,
  });
  // A service need not listen for this, so only its own failure is worth another try.
  if (status < 500) return { outcome: 'sent' };
  return { outcome: 'retry', error: `It answered with status ${status}.` };
}
