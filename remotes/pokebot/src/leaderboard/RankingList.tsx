import { Button, Card, Cluster, returnToTop, Section } from '@guildhall/ui';
import { ListOrdered } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { RankingRow } from './RankingRow';

interface RankingListProps {
  board: Schemas['Leaderboard'];
  timesFound: number;
  onPageChange(page: number): void;
}

export function RankingList({ board, timesFound, onPageChange }: RankingListProps): ReactNode {
  const { leaderboard, page = 1, has_next: hasNext = false } = board;

  function turnTo(next: number, { currentTarget }: MouseEvent): void {
    onPageChange(next);
    returnToTop(currentTarget);
  }

  return (
    <Section title="Rankings" icon={<ListOrdered />}>
      <Card as="ol" padding="none">
        {leaderboard.map((entry, index) => (
          <RankingRow
            key={entry.owner_id}
            entry={entry}
            rank={entry.rank ?? index + 1}
            timesFound={entry.owned ? timesFound : 0}
          />
        ))}
      </Card>
      {(page > 1 || hasNext) && (
        <Cluster justify="center">
          <Button
            variant="secondary"
            aria-disabled={page === 1}
            onClick={(event) => turnTo(page - 1, event)}
          >
            Higher Ranks
          </Button>
          <Button
            variant="secondary"
            aria-disabled={!hasNext}
            onClick={(event) => turnTo(page + 1, event)}
          >
            Lower Ranks
          </Button>
        </Cluster>
      )}
    </Section>
  );
}
