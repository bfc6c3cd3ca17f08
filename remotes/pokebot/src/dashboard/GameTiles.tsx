import { GUESS_XP, SOLVE_XP } from '@guildhall/rules/pokebot/levels';
import { GAME_TITLES, GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { Badge, ButtonLink, Card, Cluster, Emblem, Grid, Section } from '@guildhall/ui';
import { Check, Gamepad2, Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/api';
import { GAME_CATALOG } from '../rounds/gameRules';
import { StreakBadge } from '../rounds/PlayerLine';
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
        {streak?.played_today ? (
          <Badge icon={<Check />}>Played today</Badge>
        ) : (
          <Badge tone={tone} solid icon={<Play />}>
            Play
          </Badge>
        )}
        <StreakBadge streak={streak} />
      </Cluster>
    </Card>
  );
}
