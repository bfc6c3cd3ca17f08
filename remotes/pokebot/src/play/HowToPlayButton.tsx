import { DAILY_XP, GUESS_XP, SOLVE_XP } from '@guildhall/rules/pokebot/levels';
import { ATTEMPTS, GAME_TITLES, type Game } from '@guildhall/rules/pokebot/rounds';
import { useCapability } from '@guildhall/sdk';
import { Button, Dialog, IconButton } from '@guildhall/ui';
import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface HowToPlayButtonProps {
  game: Game;
  /** The game's own rules. Those that all games share follow them. */
  children: ReactNode;
}

export function HowToPlayButton({ game, children }: HowToPlayButtonProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const hasDaily = useCapability('pokebot-daily');
  const close = () => setIsOpen(false);
  return (
    <>
      <IconButton
        label="How to play"
        variant="secondary"
        icon={<CircleHelp />}
        onClick={() => setIsOpen(true)}
      />
      <Dialog
        open={isOpen}
        title={`How to play ${GAME_TITLES[game]}`}
        footer={<Button onClick={close}>Got It</Button>}
        onClose={close}
      >
        {children}
        <h3>The whole club plays together</h3>
        <ul>
          <li>There are {ATTEMPTS[game]} attempts between all of you, and one guess each a day.</li>
          <li>
            A guess earns your partner {GUESS_XP} XP, and the right one {SOLVE_XP} more.
          </li>
          <li>A guess that is unknown, or was already tried, costs nothing.</li>
          <li>The next round starts an hour after a solve, or at midnight after a failure.</li>
        </ul>
        {hasDaily && (
          <>
            <h3>And you have a round of your own</h3>
            <p>
              Under Daily, everyone gets the same puzzle until midnight, with all {ATTEMPTS[game]}{' '}
              attempts to themselves. Solving it earns {DAILY_XP.solved} XP and adds to your streak.
              Running out of attempts earns {DAILY_XP.failed}.
            </p>
          </>
        )}
      </Dialog>
    </>
  );
}
