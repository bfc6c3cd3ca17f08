import { Card, Grid, LoadFailure, Section, Sprite } from '@guildhall/ui';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../api/api';
import { formatXp, useClubTime } from '../format';
import { Medal } from './Medal';
import styles from './PastWinners.module.css';

export function PastWinners(): ReactNode {
  const query = api.useQuery('get', '/pokebot/season/winners');
  if (query.isLoadingError) {
    return <LoadFailure compact title="Failed to load past winners" query={query} />;
  }
  if (!query.data?.seasons.length) return null;

  return (
    <Section title="Past Winners" icon={<Crown />}>
      <Grid min="20rem">
        {query.data.seasons.map((season) => (
          <PastSeason key={season.season} season={season} />
        ))}
      </Grid>
    </Section>
  );
}

function PastSeason({ season }: { season: Schemas['PastSeason'] }): ReactNode {
  const clubTime = useClubTime();
  return (
    <Card className={styles.season}>
      <h3>{season.name}</h3>
      <small>Ended {clubTime(season.finished_at, { dateStyle: 'long' })}</small>
      <ol className={styles.winners}>
        {season.winners.map((winner) => (
          <li key={winner.rank}>
            <Medal rank={winner.rank} experience={winner.experience} />
            <Sprite src={winner.sprite} alt="" size={44} loading="lazy" />
            <p>
              <strong translate="no">{winner.username}</strong>
              <small>
                <bdi translate="no">{winner.nick_name ?? winner.pokemon_name}</bdi> · Level{' '}
                {winner.level} · {formatXp(winner.experience)}
              </small>
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
