import { daysBetween, formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { START_LEVEL } from '@guildhall/rules/pokebot/levels';
import { useCapability, useToday } from '@guildhall/sdk';
import { Button, Loaded } from '@guildhall/ui';
import { Flag, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api, type Schemas } from '../api/api';
import { ToolCard } from '../layout/ToolCard';
import { FinishSeasonDialog } from './FinishSeasonDialog';
import styles from './SeasonCard.module.css';

export function SeasonCard(): ReactNode {
  const query = api.useQuery('get', '/pokebot/season/info');
  // Held apart from the query, so that an open dialog keeps to the season it was opened for.
  const [finishing, setFinishing] = useState<number>();
  const season = query.data;

  return (
    <ToolCard
      title="Season Management"
      icon={<Trophy />}
      tone="warning"
      action={
        <Button
          variant="secondary"
          fullWidth
          icon={<Flag />}
          disabled={!season}
          onClick={() => setFinishing(season?.current_season)}
        >
          Finish Season
        </Button>
      }
    >
      <Loaded query={query} title="Failed to fetch season data" compact level={3} height={116}>
        {(info) => <SeasonPlate season={info} />}
      </Loaded>
      <p>
        Finishing archives every Pokémon, resets it to level {START_LEVEL} and starts the next
        season.
      </p>
      {finishing !== undefined && (
        <FinishSeasonDialog season={finishing} onClose={() => setFinishing(undefined)} />
      )}
    </ToolCard>
  );
}

function SeasonPlate({ season }: { season: Schemas['SeasonInfo'] }): ReactNode {
  const today = useToday();
  const canEdit = useCapability('admin-tools');
  const { current_season: number, season_name: name, season_ends_on: endsOn } = season;
  return (
    <div className={styles.plate} data-tone="warning">
      <p className={styles.number}>
        <small>Season</small> {number}
      </p>
      <div>
        <p className={styles.name}>{name ?? `Season ${number}`}</p>
        <p>{endsOn ? describeEnd(endsOn, today) : 'Running now'}</p>
        {canEdit && <Link to="/admin/settings">Edit name and end date</Link>}
      </div>
    </div>
  );
}

function describeEnd(endsOn: string, today: string): string {
  const daysLeft = daysBetween(today, endsOn);
  const day = formatDay(endsOn, { dateStyle: 'medium' });
  if (daysLeft < 0) return `Was due to end on ${day}`;
  return daysLeft === 0 ? 'Ends today' : `Ends ${day}, in ${counted(daysLeft, 'day')}`;
}
