import { useLoginPath } from '@guildhall/sdk';
import { ButtonLink, Card, EmptyState } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function LoginRequired(): ReactNode {
  const login = (
    <ButtonLink as={Link} to={useLoginPath()}>
      Login
    </ButtonLink>
  );
  return (
    <Card>
      <EmptyState title="Login Required" illustration="locked" action={login}>
        Please log in to access your pokebot, the minigames, and other account exclusive features!
      </EmptyState>
    </Card>
  );
}
