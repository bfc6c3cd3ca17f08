import { useCapability } from '@guildhall/sdk';
import {
  Alert,
  ButtonLink,
  EmptyState,
  Illustration,
  LoadFailure,
  Page,
  PageHeader,
  Skeleton,
} from '@guildhall/ui';
import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SeasonBanner } from '../season/SeasonBanner';
import { FloatingButtons } from './FloatingButtons';
import { PastWinners } from './PastWinners';
import { Podium } from './Podium';
import { RankingList } from './RankingList';
import { useRankings } from './useRankings';

export function LeaderboardPage(): ReactNode {
  const hasPastSeasons = useCapability('pokebot-partner');
  const { query, page, showPage, findMe, isFinding, timesFound } = useRankings();
  const board = query.data;

  function rankings(): ReactNode {
    if (query.isLoadingError) {
      const title = 'Unable to load leaderboard data. Please try again later.';
      return <LoadFailure title={title} query={query} />;
    }
    if (!board) return <Skeleton shape="card" height="100dvh" />;
    if (board.leaderboard.length === 0) {
      return <EmptyState title="Nobody is ranked yet">First place is wide open.</EmptyState>;
    }
    return (
      <>
        {page === 1 && !query.isPlaceholderData && <Podium entries={board.leaderboard} />}
        <RankingList board={board} timesFound={timesFound} onPageChange={showPage} />
      </>
    );
  }

  const dashboardLink = (
    <ButtonLink as={Link} to="/pokebot" size="sm">
      Go to your Pokebot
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
      <SeasonBanner />
      {rankings()}
      {hasPastSeasons && <PastWinners />}
      <Alert role="note" title="Want to climb?" icon={<Gamepad2 />} action={dashboardLink}>
        Every daily guess and every club event earns your partner XP.
      </Alert>
      {board && <FloatingButtons isFinding={isFinding} onFindMe={findMe} />}
    </Page>
  );
}
