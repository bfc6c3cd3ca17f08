import { counted } from '@guildhall/rules/common/counted';
import { Badge, Card, Cluster, Sprite } from '@guildhall/ui';
import { Check, CircleCheck, CircleX, Hourglass, Timer, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { formatMinutes, useClubTime } from '../format';
import type { AnyGuess, GameRules } from '../rounds/gameRules';
import styles from './HistoryCard.module.css';

const DATE_AND_TIME = {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
} as const;

interface HistoryCardProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
  game: Schemas['HistoryGame'];
}

export function HistoryCard<Guess extends AnyGuess>(props: HistoryCardProps<Guess>): ReactNode {
  const { rules, game } = props;
  const { total_participants: players, duration_minutes: minutes } = game;
  const clubTime = useClubTime();

  return (
    <Card as="li" className={styles.card}>
      <div className={styles.top}>
        {game.correct_pokemon_sprite && (
          <Sprite src={game.correct_pokemon_sprite} alt="" size={64} loading="lazy" />
        )}
        <div>
          <h3 translate={game.success === null ? undefined : 'no'}>
            {game.correct_word?.toUpperCase() ?? game.correct_pokemon_name ?? 'Still a mystery'}{' '}
            {game.correct_pokemon_dex && <small>#{game.correct_pokemon_dex}</small>}
          </h3>
          <small>
            {game.number && `Round ${game.number} · `}
            {clubTime(game.created_at, { dateStyle: 'medium' })}
          </small>
        </div>
        {rules.HistoryClue && <rules.HistoryClue clue={game} />}
      </div>

      <Cluster>
        <Status success={game.success} />
        <Badge icon={<Users />}>{counted(players, 'player')}</Badge>
        {game.success && minutes !== null && (
          <Badge icon={<Timer />}>{formatMinutes(minutes)}</Badge>
        )}
      </Cluster>

      {game.all_guesses.length > 0 && <h4>Recent Guesses</h4>}
      <ol className={styles.guesses}>
        {game.all_guesses.map((guess) => (
          <li key={guess.guess}>
            <rules.HistoryGuess guess={guess} />
            {guess.correct && <Check role="img" aria-label="Correct" className={styles.check} />}
            <p className={styles.guesser}>
              <strong translate="no">{guess.username}</strong>
              {guess.created_at && <small>{clubTime(guess.created_at, DATE_AND_TIME)}</small>}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Status({ success }: { success: boolean | null }): ReactNode {
  if (success === null) {
    return (
      <Badge tone="info" icon={<Hourglass />}>
        Ongoing
      </Badge>
    );
  }
  return (
    <Badge tone={success ? 'success' : 'danger'} icon={success ? <CircleCheck /> : <CircleX />}>
      {success ? 'Success' : 'Failed'}
    </Badge>
  );
}
