import { dateFormat } from '@guildhall/rules/common/dateFormat';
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
  const text = dateFormat({ timeZone, dateStyle, timeStyle: 'short' }).format(new Date(at));
  return <time dateTime={at}>{text}</time>;
}
