import { useCapability } from '@guildhall/sdk';
import { Grid, Loaded, Page, PageHeader, StatTile } from '@guildhall/ui';
import { Lightbulb, Star, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { api, type Schemas } from '../api/api';
import { EvolutionPrompt } from '../evolution/Evolution';
import { RaidCard } from '../raid/RaidCard';
import { SeasonBanner } from '../season/SeasonBanner';
import styles from './DashboardPage.module.css';
import { GameTiles } from './GameTiles';
import { LevelUpDialog } from './LevelUpDialog';
import { ProfileCard } from './ProfileCard';
import { StatsChart } from './StatsChart';
import { TodayCard } from './TodayCard';
import { TrainingCard } from './TrainingCard';

const SKELETON = ['20rem', '9rem', '24rem'];

export function DashboardPage(): ReactNode {
  const query = api.useQuery('get', '/pokebot/');
  if (query.data === null && !query.isFetching) return <Navigate to="/pokebot/choose" replace />;

  return (
    <Page>
      <PageHeader title="Your Pokebot" />
      <SeasonBanner />
      <Loaded query={query} title="Failed to load your Pokebot" height={SKELETON}>
        {(overview) => overview && <Overview overview={overview} />}
      </Loaded>
      <p className={styles.disclaimer}>
        Pokémon and Pokémon character names are trademarks of Nintendo, Creatures Inc. and GAME
        FREAK inc. Pokebot is a fan project, and is neither affiliated with nor endorsed by them.
      </p>
    </Page>
  );
}

function Overview({ overview }: { overview: Schemas['PokebotOverview'] }): ReactNode {
  const { pokemon, level_up: levelUp } = overview;
  const hasDaily = useCapability('pokebot-daily');
  const hasRaid = useCapability('pokebot-raid');
  return (
    <>
      <EvolutionPrompt overview={overview} />
      {(hasDaily || hasRaid) && (
        <Grid min="20rem" gap={5}>
          {hasDaily && <TodayCard />}
          {hasRaid && <RaidCard points={pokemon.training_points} />}
        </Grid>
      )}
      <ProfileCard overview={overview} />
      <Grid min="20rem" gap={5}>
        <TrainingCard partner={pokemon} />
        <StatsChart partner={pokemon} />
      </Grid>
      <Totals partner={pokemon} />
      <GameTiles streaks={overview.streaks} />
      {levelUp && <LevelUpDialog key={levelUp.to} levelUp={levelUp} overview={overview} />}
    </>
  );
}

function Totals({ partner }: { partner: Schemas['Partner'] }): ReactNode {
  return (
    <Grid as="section" aria-label="Totals" min="5.5rem" gap={3}>
      <StatTile label="Level" value={partner.level} icon={<Star />} />
      <StatTile label="Wins" value={partner.wins} icon={<Trophy />} tone="success" />
      <StatTile label="Guesses" value={partner.guesses} icon={<Lightbulb />} tone="accent" />
    </Grid>
  );
}
