import { useCapability } from '@guildhall/sdk';
import {
  Alert,
  ButtonLink,
  EmptyState,
  Illustration,
  Loaded,
  Page,
  PageHeader,
} from '@guildhall/ui';
import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/api';
import { SeasonBanner } from '../season/SeasonBanner';
import { FloatingButtons } from './FloatingButtons';
import { PastWinners } from './PastWinners';
import { Podium } from './Podium';
import { RankingList } from './RankingList';
import { useRankings } from './useRankings';

const SKELETON = ['16rem', '30rem'];

export function LeaderboardPage(): ReactNode {
  const hasPastSeasons = useCapability('pokebot-partner');
  const { query, showPage, findMe, isFinding, timesFound } = useRankings();

  function rankings(board: Schemas['Leaderboard']): ReactNode {
    if (board.leaderboard.length === 0) {
      return <EmptyState title="Nobody is ranked yet">First place is wide open.</EmptyState>;
    }
    return (
      <>
        {(board.page ?? 1) === 1 && <Podium entries={board.leaderboard} />}
        <RankingList board={board} timesFound={timesFound} onPageChange={showPage} />
      </>
    );
  }

  const dashboardLink = (
    <ButtonLink as={Link} to="/pokebot" size="sm">
      Go to Your Pokebot
    </ButtonLink>
  );

  return (
    <Page width="medium">
      <PageHeader
        hero
        eyebrow="Pokebot"
        title="Leaderboard"
        subtitle="The top 3 by experience at the end of the season win prizes."
        art={<Illustration name="trophy" />}
      />
      <SeasonBanner isPastGuard />
      <Loaded
        query={query}
        title="Unable to load leaderboard data. Please try again later."
        height={SKELETON}
      >
        {rankings}
      </Loaded>
      {hasPastSeasons && !query.isLoadingError && <PastWinners />}
      <Alert role="note" title="Want to climb?" icon={<Gamepad2 />} action={dashboardLink}>
        Every daily guess and every club event earns your partner XP.
      </Alert>
      {query.data && <FloatingButtons isFinding={isFinding} onFindMe={findMe} />}
    </Page>
  );
}
