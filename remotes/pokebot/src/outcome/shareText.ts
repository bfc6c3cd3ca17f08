import { ATTEMPTS, GAME_TITLES } from '@guildhall/rules/pokebot/rounds';
import type { AnyGuess, GameRules, Round } from '../rounds/gameRules';

/** A round as a message for Discord. It holds no guess, name or answer. */
export function shareText<Guess extends AnyGuess>(
  rules: Pick<GameRules<Guess>, 'game' | 'toEmoji'>,
  round: Round<Guess>,
  { solo, number }: { solo?: 'daily' | 'practice'; number?: number },
): string {
  const attempts = ATTEMPTS[rules.game];
  const used = round.success === false ? 'X' : attempts - round.attemptsLeft;
  const heading = [
    GAME_TITLES[rules.game],
    solo,
    number && `#${number}`,
    `${used}/${attempts}`,
    round.success === null && 'so far',
  ];
  const lines = round.guesses
    .toReversed()
    .map((guess) => rules.toEmoji(guess) + (guess.is_mine && !solo ? ' 👈 me' : ''));
  return [heading.filter(Boolean).join(' '), ...lines].join('\n');
}
