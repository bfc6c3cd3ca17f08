import { formatDay } from '@guildhall/rules/common/calendar';
import { Badge, ButtonLink, Card, Skeleton } from '@guildhall/ui';
import { Flag, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './SeasonBanner.module.css';
import { type Season, useSeason } from './useSeason';

function describe({ needsUpdate, end }: Season): string {
  if (needsUpdate) return 'A new season has begun. Keep your partner, or meet a new one.';
  if (!end) return 'Under way, with no end date yet';
  return `Ends ${formatDay(end.day, { dateStyle: 'long' })}`;
}

interface SeasonBannerProps {
  /** For a page that the shell shows only to those whose partner is in this season. */
  isPastGuard?: boolean;
}

export function SeasonBanner({ isPastGuard = false }: SeasonBannerProps): ReactNode {
  const season = useSeason(isPastGuard);
  if (season === undefined) return <Skeleton shape="card" height="4.5rem" />;
  if (season === null) return null;

  return (
    <Card
      as="section"
      aria-label="Season"
      tone={season.needsUpdate ? 'warning' : 'accent'}
      padding="sm"
      className={styles.banner}
    >
      <Flag className={styles.flag} />
      <p className={styles.text}>
        <strong>{season.name}</strong>
        <span>{describe(season)}</span>
      </p>
      {season.needsUpdate ? (
        <>
          <Badge tone="warning" solid>
            Update Available
          </Badge>
          <ButtonLink as={Link} to="/pokebot/season">
            Update Now
          </ButtonLink>
        </>
      ) : (
        season.end && (
          <Badge tone="accent" solid icon={<Hourglass />}>
            {season.end.countdown}
          </Badge>
        )
      )}
    </Card>
  );
}
