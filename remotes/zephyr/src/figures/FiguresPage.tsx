import { addDays, addMonths, type Day } from '@guildhall/rules/common/calendar';
import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { refusePeriod } from '@guildhall/rules/zephyr/figures';
import { useToday } from '@guildhall/sdk';
import { Cluster, Loaded, Page, PageHeader, SegmentedControl, Stack } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { DownloadButton } from '../files/DownloadButton';
import { EventViews } from '../finding/EventViews';
import { RangeFields } from '../manage/RangeFields';
import { FigureCharts } from './FigureCharts';

function usualPeriods(today: Day): (DayRange & { value: string; label: string })[] {
  const year = today.slice(0, 4);
  const before = `${Number(year) - 1}`;
  return [
    {
      value: 'recent',
      label: '12 months',
      from: `${addMonths(today.slice(0, 7), -11)}-01`,
      to: today,
    },
    { value: year, label: year, from: `${year}-01-01`, to: today },
    { value: before, label: before, from: `${before}-01-01`, to: addDays(`${year}-01-01`, -1) },
  ];
}

export function FiguresPage(): ReactNode {
  const today = useToday();
  const periods = usualPeriods(today);
  const [choice, setChoice] = useState<string | DayRange>('recent');
  const { from = '', to = '' } =
    typeof choice === 'string' ? (periods.find(({ value }) => value === choice) ?? {}) : choice;
  const refusal = refusePeriod({ from, to });
  const figures = api.useQuery(
    'get',
    '/zephyr/events/figures',
    { params: { query: { from, to } } },
    { enabled: !refusal, placeholderData: keepPreviousData },
  );

  const downloads = (['month', 'event'] as const).map((by) => (
    <DownloadButton
      key={by}
      name={`figures-by-${by}-${from}-to-${to}.csv`}
      disabled={refusal !== null}
      fetchFile={(separator) =>
        api.client.GET('/zephyr/events/figures.csv', {
          params: { query: { from, to, by, separator } },
          parseAs: 'blob',
        })
      }
    >
      CSV by {by === 'month' ? 'Month' : 'Event'}
    </DownloadButton>
  ));

  return (
    <Page width="medium">
      <PageHeader eyebrow="Zephyr" title="The Year in Figures" />
      <EventViews />
      <Stack>
        <Cluster>
          <SegmentedControl
            label="Period"
            options={periods}
            value={typeof choice === 'string' ? choice : ''}
            onChange={setChoice}
          />
        </Cluster>
        <RangeFields range={{ from, to }} error={refusal?.message} onChange={setChoice} />
      </Stack>
      <Loaded
        query={figures}
        title="Could not load the figures"
        height={['7rem', '16rem', '16rem']}
      >
        {(found) => <FigureCharts {...found} />}
      </Loaded>
      <Cluster>{downloads}</Cluster>
    </Page>
  );
}
