import { addDays, type Day, mondayOf } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { type DayRange, refuseRange } from '@guildhall/rules/zephyr/dayRange';
import { useToday } from '@guildhall/sdk';
import { Alert, EmptyState, Loaded, Section, SegmentedControl, Stack } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/api';
import { DownloadButton } from '../../files/DownloadButton';
import { useRules } from '../../training/rules';
import { RangeFields } from '../RangeFields';
import { UsageChart } from './UsageChart';
import styles from './UsageSection.module.css';

const periods = [
  { value: '4', label: '4 weeks' },
  { value: '13', label: '3 months' },
  { value: '52', label: 'A year' },
];

/** Periods run to the end of next week, to show what is booked ahead. */
function lastWeeks(weeks: string, today: Day): DayRange {
  const end = addDays(mondayOf(today), 14);
  return { from: addDays(end, -7 * Number(weeks)), to: addDays(end, -1) };
}

export function UsageSection(): ReactNode {
  const today = useToday();
  const [range, setRange] = useState(lastWeeks('4', today));
  const isTimed = useRules().slots.some((slot) => slot.from);
  const refusal = refuseRange(range);
  const usage = api.useQuery(
    'get',
    '/zephyr/reports/usage',
    { params: { query: range } },
    { enabled: !refusal, placeholderData: keepPreviousData },
  );
  const noShows = usage.data?.days.reduce((sum, day) => sum + (day.no_shows ?? 0), 0) ?? 0;
  const period = periods.find(({ value }) => {
    const { from, to } = lastWeeks(value, today);
    return from === range.from && to === range.to;
  });

  return (
    <Section
      title="Usage"
      description={`${isTimed ? 'The most units reserved at once' : 'Units reserved'} on each training day.`}
      actions={
        <DownloadButton
          name={`reservations-${range.from}-to-${range.to}.csv`}
          disabled={refusal !== null}
          fetchFile={(separator) =>
            api.client.GET('/zephyr/reports/reservations.csv', {
              params: { query: { ...range, separator } },
              parseAs: 'blob',
            })
          }
        >
          Export CSV
        </DownloadButton>
      }
    >
      <div className={styles.period}>
        <SegmentedControl
          label="Period"
          options={periods}
          value={period?.value ?? ''}
          onChange={(weeks) => setRange(lastWeeks(weeks, today))}
        />
        <RangeFields range={range} error={refusal?.message} onChange={setRange} />
      </div>
      <Loaded query={usage} title="Could not load the usage" level={3} height="30rem">
        {(figures) =>
          figures.equipment.length === 0 || figures.days.length === 0 ? (
            <EmptyState level={3} icon={<ChartColumn />} title="Nothing to chart">
              The chart needs equipment, and a period with a training day in it.
            </EmptyState>
          ) : (
            <Stack>
              {noShows > 0 && (
                <Alert tone="warning">
                  This period had {counted(noShows, 'no-show')}, which the bars leave out.
                </Alert>
              )}
              {figures.equipment.map((item, index) => (
                <UsageChart
                  key={item.id}
                  name={item.name}
                  stock={item.amount}
                  days={figures.days.map((day) => ({ ...day, units: day.reserved[index] ?? 0 }))}
                />
              ))}
              <p className={styles.key}>
                A full bar is the whole stock. Dashed bars are days to come, and hatched ones are
                closed.
              </p>
            </Stack>
          )
        }
      </Loaded>
    </Section>
  );
}
