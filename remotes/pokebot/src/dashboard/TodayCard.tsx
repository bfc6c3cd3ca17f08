import { refuseAccess } from '@guildhall/rules/common/access';
import { counted } from '@guildhall/rules/common/counted';
import { DAILY_XP, GUESS_XP } from '@guildhall/rules/pokebot/levels';
import { GAME_TITLES, GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { useSignedInUser } from '@guildhall/sdk';
import { Alert, Badge, Card, Emblem, EmptyState, Loaded, Section } from '@guildhall/ui';
import { ChevronRight, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/api';
import { GAME_CATALOG } from '../rounds/gameRules';
import { isDailyOpen, useLiveToday, useTodaysGames } from '../rounds/today';
import styles from './TodayCard.module.css';

interface Task {
  game: Game;
  title: string;
  detail: string;
  xp: number;
  search?: string;
}

function describeDaily({ daily, daily_streak: streak }: Schemas['GameToday']): string {
  if (daily === 'started') return 'Pick up where you left off';
  return streak.current > 0 ? `Keep your ${streak.current}-day streak` : 'A round of your own';
}

/** Shared guesses come first, since someone else may take the last attempt. */
function tasksLeft(today: Schemas['Today']): Task[] {
  const shared = GAMES.filter((game) => today[game].shared === 'open').map((game) => ({
    game,
    title: `Club ${GAME_TITLES[game]}`,
    detail: 'Your guess in the club round',
    xp: GUESS_XP,
  }));
  const daily = GAMES.filter((game) => isDailyOpen(today[game])).map((game) => ({
    game,
    title: `Daily ${GAME_TITLES[game]}`,
    detail: describeDaily(today[game]),
    xp: DAILY_XP.solved,
    search: '?view=daily',
  }));
  return [...shared, ...daily];
}

/** The rounds that this member can still play today. */
export function TodayCard(): ReactNode {
  const query = useTodaysGames();
  const refusal = refuseAccess('guild', useSignedInUser());
  useLiveToday();
  const tasks = query.data && !refusal ? tasksLeft(query.data) : [];

  function list(today: Schemas['Today']): ReactNode {
    if (refusal) return <Alert title="Only practice is open to you">{refusal.message}</Alert>;
    if (tasks.length === 0) {
      const isPaused = GAMES.some((game) => today[game].shared === 'paused');
      return (
        <EmptyState compact level={3} illustration="trophy" title="No rounds left for now">
          {isPaused ? 'A club round starts within the hour.' : 'New rounds come tomorrow.'} Practice
          is always open.
        </EmptyState>
      );
    }
    return (
      <ul className={styles.tasks}>
        {tasks.map((task) => (
          <TaskRow key={task.title} task={task} />
        ))}
      </ul>
    );
  }

  const count = tasks.length > 0 && (
    <Badge tone="primary">{counted(tasks.length, 'round')} left</Badge>
  );
  return (
    <Card>
      <Section title="Today" icon={<Sun />} actions={count}>
        <Loaded query={query} title="Failed to load today's rounds" level={3} height="24rem">
          {list}
        </Loaded>
      </Section>
    </Card>
  );
}

function TaskRow({ task }: { task: Task }): ReactNode {
  const { path, tone, Icon } = GAME_CATALOG[task.game];
  return (
    <li>
      <Link to={{ pathname: path, search: task.search }} className={styles.task}>
        <Emblem tone={tone} size={40}>
          <Icon />
        </Emblem>
        <span className={styles.text}>
          <strong>{task.title}</strong> <small>{task.detail}</small>
        </span>{' '}
        <span className={styles.xp}>
          +{task.xp} XP <ChevronRight size={18} />
        </span>
      </Link>
    </li>
  );
}
