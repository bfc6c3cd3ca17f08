import { formatInstant } from '@guildhall/rules/common/clubTime';
import { useClub } from '@guildhall/sdk';
import type { ReactNode } from 'react';

interface ClubTimeProps {
  at: string;
  withoutDate?: boolean;
}

/** An instant as the club's clocks showed it. */
export function ClubTime({ at, withoutDate }: ClubTimeProps): ReactNode {
  const { timeZone } = useClub();
  const dateStyle = withoutDate ? undefined : 'medium';
  const text = formatInstant(at, timeZone, { dateStyle, timeStyle: 'short' });
  return <time dateTime={at}>{text}</time>;
}
