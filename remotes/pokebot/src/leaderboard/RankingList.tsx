import { Button, Card, Cluster, Section } from '@guildhall/ui';
import { ListOrdered } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Schemas } from '../api/api';
import { RankingRow } from './RankingRow';

interface RankingListProps {
  board: Schemas['Leaderboard'];
  timesFound: number;
  onPageChange(page: number): void;
}

export function RankingList({ board, timesFound, onPageChange }: RankingListProps): ReactNode {
  const { leaderboard, page = 1, has_next: hasNext = false } = board;
  const section = useRef<HTMLElement>(null);

  function turnTo(next: number): void {
    onPageChange(next);
    section.current?.scrollIntoView();
  }

  return (
    <Section ref={section} title="Rankings" icon={<ListOrdered />}>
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
          <Button variant="secondary" aria-disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Higher ranks
          </Button>
          <Button variant="secondary" aria-disabled={!hasNext} onClick={() => turnTo(page + 1)}>
            Lower ranks
          </Button>
        </Cluster>
      )}
    </Section>
  );
}
