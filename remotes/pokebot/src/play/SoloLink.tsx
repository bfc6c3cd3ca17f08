import type { Game } from '@guildhall/rules/pokebot/rounds';
import { useCapability } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import { CalendarCheck, Dumbbell } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { isDailyOpen, useTodaysGames } from '../rounds/today';

const BY_LINK = 'fromSoloLink';

/** The link is gone once it is followed, so the round that it opens takes over the focus. */
export function useCameBySoloLink(): boolean {
  return useLocation().state === BY_LINK;
}

export function PracticeLink(): ReactNode {
  if (!useCapability('pokebot-practice')) return null;
  return (
    <ButtonLink
      as={Link}
      to="?view=practice"
      state={BY_LINK}
      variant="secondary"
      icon={<Dumbbell />}
    >
      Play Solo
    </ButtonLink>
  );
}

/** The way on from a shared round: the player's daily round while it is open, and then practice. */
export function SoloLink({ game }: { game: Game }): ReactNode {
  const today = useTodaysGames();
  if (today.isLoading) return null;
  if (!today.data || !isDailyOpen(today.data[game])) return <PracticeLink />;
  return (
    <ButtonLink as={Link} to="?view=daily" state={BY_LINK} icon={<CalendarCheck />}>
      Play Your Daily Round
    </ButtonLink>
  );
}
