import { describeError, localPath, useHostLocation, useToast, useUser } from '@guildhall/sdk';
import { ButtonLink, ErrorState, LoadingScreen, NoticePage, VisuallyHidden } from '@guildhall/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from '../../platform/routing/Link';
import type { Shell } from '../../platform/shell/ShellContext';
import { useShell } from '../../platform/shell/ShellContext';
import styles from './CallbackPage.module.css';
import { rememberedReturnPath, useDiscordLogin } from './useDiscordLogin';

const REFUSALS = new Map<string | null, string>([
  ['access_denied', 'The login was cancelled at Discord, so nothing was shared with the club.'],
  ['expired', 'That login took too long, or was begun in another browser.'],
  ['wrong_account', 'That is another Discord account than the one you are logged in with here.'],
  ['discord_unavailable', "Discord didn't complete the login. Try again in a minute."],
]);
const NO_CODE = "Discord didn't send a login code to this page.";

export function CallbackPage(): ReactNode {
  const shell = useShell();
  const toast = useToast();
  const query = new URLSearchParams(useHostLocation().search);
  const code = query.get('code');
  const returnPath = localPath(query.get('redirect') ?? rememberedReturnPath.read(), '/');
  const login = useDiscordLogin(returnPath, 'replace');
  const isSignedIn = useUser() !== null;
  const [exchangeFailure, setExchangeFailure] = useState<string>();

  useEffect(() => {
    if (!code) return;
    exchangeCode(shell, code)
      .then(() => location.replace(returnPath))
      .catch((error) => {
        toast.failure(error);
        setExchangeFailure(describeError(error));
      });
  }, [code, returnPath, shell, toast]);

  const failure = code ? exchangeFailure : (REFUSALS.get(query.get('error')) ?? NO_CODE);
  if (!failure) {
    return (
      <div className={styles.loggingIn}>
        <h1>
          <VisuallyHidden>One moment</VisuallyHidden>
        </h1>
        <LoadingScreen label="Logging in..." />
      </div>
    );
  }

  const goHome = (
    <ButtonLink as={Link} to="/" replace variant="secondary">
      Go Home
    </ButtonLink>
  );
  return (
    <NoticePage>
      <ErrorState
        level={1}
        title={isSignedIn ? "Discord wasn't reconnected" : "The login didn't finish"}
        retrying={login.isStarting}
        onRetry={login.start}
        action={goHome}
      >
        {failure}
      </ErrorState>
    </NoticePage>
  );
}

// A code works once, and its page is mounted anew when an older session turns up meanwhile.
const exchanges = new Map<string, Promise<unknown>>();

/** Trades a login code for a session. */
function exchangeCode({ session, authClient }: Shell, code: string): Promise<unknown> {
  // A refused renewal of an older session, if answered later, would clear the new cookies.
  const exchange =
    exchanges.get(code) ??
    session.settled().then(() => authClient.POST('/auth/refresh', { body: { code } }));
  exchanges.set(code, exchange);
  return exchange;
}
