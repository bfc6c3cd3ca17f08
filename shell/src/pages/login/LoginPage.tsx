import { useClub, useReturnPath, useUser } from '@guildhall/sdk';
import { Alert, Button, Card, Logo, Page } from '@guildhall/ui';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import { FeatureList } from './FeatureList';
import styles from './LoginPage.module.css';
import { useDiscordLogin } from './useDiscordLogin';

function TermsLink(): ReactNode {
  const { terms } = useClub().links;
  if (!terms) return <Link to="/privacy">Terms and privacy</Link>;
  return (
    <a href={terms} target="_blank" rel="noopener noreferrer">
      Terms and privacy
    </a>
  );
}

export function LoginPage(): ReactNode {
  const { name, logo, demo } = useClub();
  const user = useUser();
  const returnPath = useReturnPath('/');
  const login = useDiscordLogin(returnPath);

  return (
    <Page width="medium">
      <Card padding="none" className={styles.card}>
        <div className={styles.form}>
          <Logo src={logo} size={64} />
          <h1>Log in to {name}</h1>
          {user && (
            <Alert tone="success">
              You're logged in as <bdi translate="no">{user.nickname || user.username}</bdi>.{' '}
              <Link to={returnPath}>Continue</Link>
            </Alert>
          )}
          {demo && !user && (
            <Alert>This is a demo. Pick any sample account on the next page.</Alert>
          )}
          <Button
            size="lg"
            fullWidth
            icon={<MessagesSquare />}
            disabled={Boolean(user)}
            pending={login.isStarting}
            onClick={login.start}
          >
            Login with Discord
          </Button>
          <Button size="lg" variant="secondary" fullWidth disabledReason="Not available yet.">
            Login with Google
          </Button>
          <TermsLink />
        </div>
        <FeatureList />
      </Card>
    </Page>
  );
}
