import { GAME_TITLES } from '@guildhall/rules/pokebot/rounds';
import { useClub, useLive, useLoginPath, useUser } from '@guildhall/sdk';
import {
  BackLink,
  ButtonLink,
  Card,
  Emblem,
  EmptyState,
  Page,
  PageHeader,
  Tabs,
} from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { GameHistory } from '../history/GameHistory';
import { type AnyGuess, GAME_CATALOG, type GameRules } from '../rounds/gameRules';
import { DailyRound } from './DailyRound';
import styles from './GamePage.module.css';
import { HowToPlayButton } from './HowToPlayButton';
import { PracticeRound } from './PracticeRound';
import { SharedRound } from './SharedRound';

const VIEWS = [
  { value: 'game', label: 'Current Game' },
  { value: 'daily', label: 'Daily', needs: 'pokebot-daily' },
  { value: 'practice', label: 'Practice', needs: 'pokebot-practice' },
  { value: 'history', label: 'History' },
];

interface GamePageProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
}

export function GamePage<Guess extends AnyGuess>({ rules }: GamePageProps<Guess>): ReactNode {
  const user = useUser();
  const title = GAME_TITLES[rules.game];
  const { subtitle, tone, Icon } = GAME_CATALOG[rules.game];

  if (!user) {
    const back = (
      <BackLink as={Link} to="/pokebot">
        Back to Pokebot
      </BackLink>
    );
    return (
      <Page width="narrow">
        <PageHeader title={title} subtitle={subtitle} back={back} />
        <LoginRequired />
      </Page>
    );
  }

  return (
    <Page width="medium" className={styles.page}>
      <header className={styles.header}>
        <Emblem tone={tone} size={44} className={styles.icon}>
          <Icon />
        </Emblem>
        <div>
          <h1>{title}</h1>
          <p>{subtitle}</p>
        </div>
        <HowToPlayButton game={rules.game}>
          <rules.HowToPlay />
        </HowToPlayButton>
      </header>
      <Views rules={rules} />
    </Page>
  );
}

function Views<Guess extends AnyGuess>({ rules }: GamePageProps<Guess>): ReactNode {
  const [query, setQuery] = useSearchParams();
  const { capabilities } = useClub();
  const views = VIEWS.filter(({ needs }) => !needs || capabilities.includes(needs));
  const view = views.find(({ value }) => value === query.get('view'))?.value ?? 'game';
  useLive(`pokebot.${rules.game}`, [`/pokebot/${rules.game}`]);

  return (
    <Tabs
      label="Game views"
      options={views}
      value={view}
      onChange={(next) => setQuery(next === 'game' ? {} : { view: next }, { replace: true })}
    >
      {view === 'game' && <SharedRound rules={rules} />}
      {view === 'daily' && <DailyRound rules={rules} />}
      {view === 'practice' && <PracticeRound rules={rules} />}
      {view === 'history' && <GameHistory rules={rules} />}
    </Tabs>
  );
}

function LoginRequired(): ReactNode {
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
