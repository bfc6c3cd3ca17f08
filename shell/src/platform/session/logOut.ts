import { type Club, forgetDrafts } from '@guildhall/sdk';
import { rememberedDevice } from '../pwa/rememberedDevice';
import type { Connection } from './connectToServer';

/** The server goes first: on a shared computer, a logout that only looks done is the worst kind. */
export async function logOut({ authClient, session }: Connection, club: Club): Promise<void> {
  const endpoint = club.capabilities.includes('push')
    ? rememberedDevice.read()?.endpoint
    : undefined;
  await authClient.POST('/auth/logout', {
    body: endpoint ? { push_endpoint: endpoint } : undefined,
  });
  rememberedDevice.write(null);
  forgetDrafts();
  session.end();
}
