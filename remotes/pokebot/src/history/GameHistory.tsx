import { EmptyState, Grid, Loaded, Pagination, Section } from '@guildhall/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/api';
import type { AnyGuess, GameRules } from '../rounds/gameRules';
import { HistoryCard } from './HistoryCard';

const PAGE_SIZE = 10;
const SKELETON = ['20rem', '20rem', '20rem'];

interface GameHistoryProps<Guess extends AnyGuess> {
  rules: GameRules<Guess>;
}

export function GameHistory<Guess extends AnyGuess>({ rules }: GameHistoryProps<Guess>): ReactNode {
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: ['get', `/pokebot/${rules.game}/history`, page],
    queryFn: () => rules.loadHistory({ page, per_page: PAGE_SIZE }),
    placeholderData: keepPreviousData,
  });

  function list({ games, pagination }: Schemas['GameHistory']): ReactNode {
    if (games.length === 0) return <EmptyState title="No history available yet" level={3} />;
    return (
      <>
        <Grid as="ol" min="21rem" keepColumns>
          {games.map((game) => (
            <HistoryCard key={game.id} rules={rules} game={game} />
          ))}
        </Grid>
        <Pagination page={page} pages={pagination.pages} onChange={setPage} />
      </>
    );
  }

  return (
    <Section title={rules.texts.history}>
      <Loaded query={query} title="Failed to load the history" level={3} height={SKELETON}>
        {list}
      </Loaded>
    </Section>
  );
}
