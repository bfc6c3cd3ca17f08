import type { Game } from '@guildhall/rules/pokebot/rounds';
import { Badge, VisuallyHidden } from '@guildhall/ui';
import { atom, useAtom } from 'jotai';
import { type ReactNode, useEffect } from 'react';
import type { AnyGuess } from '../rounds/gameRules';

/** The newest guess that the player has seen in each game. It outlasts a visit to another page. */
const lastSeenAtom = atom<Partial<Record<Game, number>>>({});

interface NewGuessesBadgeProps {
  game: Game;
  guesses: AnyGuess[];
}

export function NewGuessesBadge({ game, guesses }: NewGuessesBadgeProps): ReactNode {
  const [lastSeen, setLastSeen] = useAtom(lastSeenAtom);
  const newestId = Math.max(0, ...guesses.map((guess) => guess.id));
  const seenId = lastSeen[game] ?? newestId;
  const count = guesses.filter((guess) => guess.id > seenId && !guess.is_mine).length;

  // Whatever is there on the first visit is not news.
  useEffect(() => {
    setLastSeen((seen) => (game in seen ? seen : { ...seen, [game]: newestId }));
  }, [setLastSeen, game, newestId]);

  if (count === 0) return null;
  return (
    <button type="button" onClick={() => setLastSeen({ ...lastSeen, [game]: newestId })}>
      <Badge tone="accent" solid>
        {count} new
      </Badge>
      <VisuallyHidden> {count === 1 ? 'guess' : 'guesses'}: mark as seen</VisuallyHidden>
    </button>
  );
}
