import { useLoginPath, useUser } from '@guildhall/sdk';
import {
  ButtonLink,
  EmptyState,
  type IllustrationName,
  NoticePage,
  PlaceholderPage,
} from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import type { NoticeKind } from '../../platform/routing/resolveView';
import { useAbout } from '../../platform/shell/ShellContext';

type WordedKind = Exclude<NoticeKind, 'placeholder'>;

interface Wording {
  title: string;
  text: string;
  illustration: IllustrationName;
  action: string;
}

const notices: Record<WordedKind, Wording> = {
  notFound: {
    title: '404',
    text: 'The page you’re looking for doesn’t exist.',
    illustration: 'not-found',
    action: 'Go Home',
  },
  loginRequired: {
    title: 'Login Required',
    text: 'Please log in to access account exclusive features!',
    illustration: 'locked',
    action: 'Login',
  },
  accessDenied: {
    title: 'Access Denied',
    text: 'You do not have permission to access this page.',
    illustration: 'locked',
    action: 'Go Home',
  },
};

function askToLogIn(features: string[]): string {
  const all = [...features, 'other account exclusive features'];
  return `Please log in to access ${new Intl.ListFormat('en').format(all)}!`;
}

/** What the shell shows where there is no page, or none for this viewer. */
export function Notice({ kind }: { kind: NoticeKind }): ReactNode {
  return kind === 'placeholder' ? <PlaceholderPage as={Link} to="/" /> : <Refusal kind={kind} />;
}

function Refusal({ kind }: { kind: WordedKind }): ReactNode {
  const { title, text, illustration, action } = notices[kind];
  const behindLogin = useAbout((about) => about.behindLogin);
  const loginPath = useLoginPath();
  // The admin area is denied to a visitor too, who may well be the admin.
  const mayLogIn = !useUser() && kind === 'accessDenied';
  const link = (
    <ButtonLink as={Link} to={kind === 'loginRequired' || mayLogIn ? loginPath : '/'} size="lg">
      {mayLogIn ? 'Login' : action}
    </ButtonLink>
  );
  return (
    <NoticePage>
      <EmptyState level={1} title={title} illustration={illustration} action={link}>
        {kind === 'loginRequired' && behindLogin.length > 0 ? askToLogIn(behindLogin) : text}
      </EmptyState>
    </NoticePage>
  );
}
