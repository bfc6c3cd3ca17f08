import { GUESS_XP, SOLVE_XP } from '@guildhall/rules/pokebot/levels';
import { GAME_TITLES, GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { Badge, ButtonLink, Card, Cluster, Emblem, Grid, Section } from '@guildhall/ui';
import { Check, Gamepad2, Hourglass, Moon, Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/api';
import { useMoment } from '../format';
import { GAME_CATALOG } from '../rounds/gameRules';
import { StreakBadge } from '../rounds/PlayerLine';
import { useTodaysGames } from '../rounds/today';
import styles from './GameTiles.module.css';

export function GameTiles({ streaks }: { streaks?: Schemas['GameStreaks'] }): ReactNode {
  return (
    <Section
      title="Games & Activities"
      icon={<Gamepad2 />}
      description={`One guess a day in each. A guess earns ${GUESS_XP} XP, and solving ${SOLVE_XP} more.`}
      actions={
        <ButtonLink
          as={Link}
          to="/pokebot/leaderboard"
          variant="secondary"
          size="sm"
          icon={<Trophy />}
        >
          View Leaderboard
        </ButtonLink>
      }
    >
      <Grid min="18rem">
        {GAMES.map((game) => (
          <GameTile key={game} game={game} streak={streaks?.[game]} />
        ))}
      </Grid>
    </Section>
  );
}

function GameTile({ game, streak }: { game: Game; streak?: Schemas['Streak'] }): ReactNode {
  const { path, subtitle, tone, Icon } = GAME_CATALOG[game];
  return (
    <Card as={Link} to={path} tone={tone} className={styles.tile}>
      <Emblem tone={tone} size={60} className={styles.icon}>
        <Icon />
      </Emblem>
      <div className={styles.text}>
        <h3>{GAME_TITLES[game]}</h3>
        <p>{subtitle}</p>
      </div>
      <Cluster>
        <Standing game={game} hasGuessed={streak?.played_today} />
        <StreakBadge streak={streak} />
      </Cluster>
    </Card>
  );
}

function Standing({ game, hasGuessed }: { game: Game; hasGuessed?: boolean }): ReactNode {
  const today = useTodaysGames();
  const moment = useMoment();
  const { shared, next_game_at: next } = today.data?.[game] ?? {};
  if (hasGuessed) return <Badge icon={<Check />}>Played today</Badge>;
  if (today.isLoading) return <Badge>…</Badge>;
  if (shared === 'closed') return <Badge icon={<Moon />}>Closed for today</Badge>;
  if (shared === 'paused' && next) return <Badge icon={<Hourglass />}>Next {moment(next)}</Badge>;
  return (
    <Badge tone={GAME_CATALOG[game].tone} solid icon={<Play />}>
      Play
    </Badge>
  );
}
