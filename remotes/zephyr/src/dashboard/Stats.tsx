import { holdsTokens } from '@guildhall/rules/common/access';
import type { Day } from '@guildhall/rules/common/calendar';
import { useSignedInUser } from '@guildhall/sdk';
import { Skeleton, StatTile } from '@guildhall/ui';
import { CalendarHeart, Coins, Monitor } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRules } from '../training/rules';
import { useUpcomingReservations } from '../training/useBookings';
import styles from './Stats.module.css';

/** Undefined while it loads, and null when it could not be fetched. */
type Count = number | null | undefined;

export function Stats({ upcomingEvents, today }: { upcomingEvents: Count; today: Day }): ReactNode {
  const user = useSignedInUser();
  const { tokens } = useRules();
  const reservations = useUpcomingReservations(today);

  return (
    <div className={styles.stats}>
      <StatTile label="Upcoming events" value={show(upcomingEvents)} icon={<CalendarHeart />} />
      <StatTile
        label="Active reservations"
        value={show(reservations === null ? null : reservations?.length)}
        icon={<Monitor />}
        tone="accent"
      />
      {tokens.enabled && holdsTokens(user) && (
        <StatTile
          label="Equipment tokens"
          value={user.equipmentTokens}
          icon={<Coins />}
          tone="success"
        />
      )}
    </div>
  );
}

function show(count: Count): ReactNode {
  return count === undefined ? <Skeleton width="2ch" /> : (count ?? '?');
}
