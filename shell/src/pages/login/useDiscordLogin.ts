import { useCapability, useToast } from '@guildhall/sdk';
import { useTransition } from 'react';
import { bodyOf } from '../../platform/api/bodyOf';
import { storedValue } from '../../platform/browser/storedValue';
import { useShell } from '../../platform/shell/ShellContext';

/** A server with only the core API does not carry the way back, so the tab remembers it too. */
export const rememberedReturnPath = storedValue<string>('returnPath', 'sessionStorage');

/** Sends the browser to Discord, to come back to `returnPath` signed in. */
export function useDiscordLogin(returnPath: string): { start(): void; isStarting: boolean } {
  const { authClient } = useShell();
  const toast = useToast();
  const serverCarriesPath = useCapability('login-redirect');
  const [isStarting, startTransition] = useTransition();

  async function goToDiscord(): Promise<void> {
    const query = serverCarriesPath ? { redirect: returnPath } : undefined;
    try {
      const { login_url } = bodyOf(await authClient.GET('/auth/login', { params: { query } }));
      rememberedReturnPath.write(returnPath);
      location.assign(login_url);
    } catch (error) {
      toast.failure(error, 'Failed to start the login');
    }
  }

  return { start: () => startTransition(goToDiscord), isStarting };
}
