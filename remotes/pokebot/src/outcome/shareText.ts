import { ATTEMPTS, GAME_TITLES } from '@guildhall/rules/pokebot/rounds';
import type { AnyGuess, GameRules, Round } from '../rounds/gameRules';

/** A round as a message for Discord. It holds no guess, name or answer. */
export function shareText<Guess extends AnyGuess>(
  rules: Pick<GameRules<Guess>, 'game' | 'toEmoji'>,
  round: Round<Guess>,
  edition?: number | 'practice',
): string {
  const attempts = ATTEMPTS[rules.game];
  const used = round.success === false ? 'X' : attempts - round.attemptsLeft;
  const heading = [
    GAME_TITLES[rules.game],
    typeof edition === 'number' ? `#${edition}` : edition,
    `${used}/${attempts}`,
    round.success === null && 'so far',
  ];
  const lines = round.guesses.toReversed().map((guess) => {
    const marker = guess.is_mine && edition !== 'practice' ? ' 👈 me' : '';
    return rules.toEmoji(guess) + marker;
  });
  return [heading.filter(Boolean).join(' '), ...lines].join('\n');
}
