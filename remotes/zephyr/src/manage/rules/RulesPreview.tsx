import type { Roles } from '@guildhall/rules/common/access';
import { formatDay } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { findMisfits } from '@guildhall/rules/zephyr/changingRules';
import { type AnyRules, inWeekOrder } from '@guildhall/rules/zephyr/clubRules';
import { formatHours } from '@guildhall/rules/zephyr/hours';
import { weekdayName } from '@guildhall/rules/zephyr/wording';
import { useSignedInUser, useToday } from '@guildhall/sdk';
import {
  Alert,
  Badge,
  Button,
  Card,
  Loaded,
  Name,
  Section,
  SegmentedControl,
  Stack,
} from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/api';
import type { ComingReservation } from '../../api/types';
import { Guide } from '../../reservations/Guide';
import { useClubHours } from '../../training/useClubHours';
import list from '../ImpactPreview.module.css';
import styles from './RulesSection.module.css';

const FIRST_MISFITS = 5;
const LARGEST_FIGURE = 1000;

const READERS = [
  { value: 'member', label: 'A member' },
  { value: 'captain', label: 'A captain' },
];

/** While a figure is being typed it can be empty, or far out of range. */
export function hasEveryFigure({ personal, team, tokens, check_in }: AnyRules): boolean {
  const figures = [
    ...[personal.days_ahead, personal.per_day, personal.per_week ?? 1, ...Object.values(team)],
    ...[tokens.start, tokens.grant, tokens.cap, check_in.minutes],
  ];
  return figures.every(
    (figure) => Number.isInteger(figure) && figure >= 0 && figure <= LARGEST_FIGURE,
  );
}

/** What the rules in the form come to, before they are saved. */
export function RulesPreview({ rules, isSaved }: { rules: AnyRules; isSaved: boolean }): ReactNode {
  return (
    <Card tone="accent" className={styles.preview}>
      <Section
        title="Preview"
        actions={
          <Badge tone={isSaved ? 'success' : 'warning'}>
            {isSaved ? 'In force' : 'Not saved yet'}
          </Badge>
        }
      >
        <Week rules={rules} />
        {hasEveryFigure(rules) ? (
          <>
            <Misfits rules={rules} />
            <Reading rules={rules} />
          </>
        ) : (
          <Alert tone="warning">Fill in every figure to see the rest.</Alert>
        )}
      </Section>
    </Card>
  );
}

function Week({ rules }: { rules: AnyRules }): ReactNode {
  const slots = inWeekOrder(rules.slots);
  return (
    <dl className={styles.week}>
      {[1, 2, 3, 4, 5, 6, 7].map((weekday) => {
        const hours = slots
          .filter((slot) => slot.weekday === weekday)
          .map((slot) => formatHours(slot) ?? 'All day');
        return (
          <div key={weekday}>
            <dt>{weekdayName(weekday)}</dt>
            <dd>
              {hours.length === 0 && 'No training'}
              {[...new Set(hours)].map((text) => (
                <Badge key={text} tone="primary" solid>
                  {text}
                </Badge>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Reading({ rules }: { rules: AnyRules }): ReactNode {
  const [reader, setReader] = useState('member');
  const roles: Roles = { ...useSignedInUser(), isBoard: false, isCaptain: reader === 'captain' };
  return (
    <Stack>
      <SegmentedControl
        label="The guide, as it reads to"
        options={READERS}
        value={reader}
        onChange={setReader}
      />
      <Guide rules={rules} roles={roles} />
    </Stack>
  );
}

function Misfits({ rules }: { rules: AnyRules }): ReactNode {
  const query = api.useQuery('get', '/zephyr/rules/reservations');
  return (
    <Loaded query={query} title="Could not check the reservations" compact level={3} height="3rem">
      {({ reservations }) => <MisfitList rules={rules} coming={reservations} />}
    </Loaded>
  );
}

function MisfitList({
  rules,
  coming,
}: {
  rules: AnyRules;
  coming: ComingReservation[];
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const hoursOn = useClubHours();
  const reasons = findMisfits(rules, coming, useToday());
  const misfits = coming.filter(({ id }) => reasons.has(id));
  if (misfits.length === 0) {
    return <Alert tone="success">Every coming reservation fits these rules.</Alert>;
  }

  return (
    <Stack gap={2}>
      <Alert
        tone="warning"
        title={`${counted(misfits.length, 'reservation no longer fits', 'reservations no longer fit')}`}
      >
        Nothing is cancelled: each keeps its hours. You can cancel one from the schedule.
      </Alert>
      <ul aria-label="Reservations that no longer fit" className={list.list}>
        {misfits.slice(0, showsAll ? undefined : FIRST_MISFITS).map((misfit) => (
          <li key={misfit.id} className={list.reservation}>
            <strong>
              <Name>{misfit.name}</Name>
            </strong>
            <Link to={`/zephyr/reservations/schedule?week=${misfit.date}`}>
              {formatDay(misfit.date, { weekday: 'short', day: 'numeric', month: 'short' })}
            </Link>
            <small className={styles.reason}>
              {[`${misfit.amount} × ${misfit.equipment}`, hoursOn(misfit.date, misfit)]
                .filter(Boolean)
                .join(', ')}
              . {reasons.get(misfit.id)}
            </small>
          </li>
        ))}
      </ul>
      {misfits.length > FIRST_MISFITS && (
        <Button variant="secondary" size="sm" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show Fewer' : `Show All ${misfits.length}`}
        </Button>
      )}
    </Stack>
  );
}
