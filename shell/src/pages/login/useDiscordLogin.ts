import { useCapability, useToast } from '@guildhall/sdk';
import { useTransition } from 'react';
import { bodyOf } from '../../platform/api/bodyOf';
import { storedValue } from '../../platform/browser/storedValue';
import { useShell } from '../../platform/shell/ShellContext';

/** A server with only the core API does not carry the way back, so the tab remembers it too. */
export const rememberedReturnPath = storedValue<string>('returnPath', 'sessionStorage');

/**
 * Sends the browser to Discord, to come back to `returnPath` signed in. With `replace`, the page
 * that it leaves is not one to go back to.
 */
export function useDiscordLogin(
  returnPath: string,
  leave: 'assign' | 'replace' = 'assign',
): { start(): void; isStarting: boolean } {
  const { authClient, client, session, host } = useShell();
  const toast = useToast();
  const serverCarriesPath = useCapability('login-redirect');
  const [isStarting, startTransition] = useTransition();

  async function addressAtDiscord(): Promise<string> {
    await session.settled();
    // Someone who is signed in is reconnecting, which must never switch them to another account.
    if (host.session.get().user)
      return bodyOf(await client.GET('/user/connect-discord')).connect_url;
    const query = serverCarriesPath ? { redirect: returnPath } : undefined;
    return bodyOf(await authClient.GET('/auth/login', { params: { query } })).login_url;
  }

  async function goToDiscord(): Promise<void> {
    try {
      const address = await addressAtDiscord();
      rememberedReturnPath.write(returnPath);
      location[leave](address);
    } catch (error) {
      toast.failure(error, 'Failed to start the login');
    }
  }

  return { start: () => startTransition(goToDiscord), isStarting };
}
