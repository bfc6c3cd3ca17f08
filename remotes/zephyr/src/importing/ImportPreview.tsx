import { counted } from '@guildhall/rules/common/counted';
import { isolate } from '@guildhall/rules/common/text';
import { formatTimes, hasPassed } from '@guildhall/rules/zephyr/span';
import { useClub } from '@guildhall/sdk';
import { Alert, Badge, Stack, Table, type TableColumn } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { EventImport } from '../api/types';
import { describeRange } from '../dates/days';
import { useMoment, zoneNoteOn } from '../events/timing';

type ImportedEvent = EventImport['events'][number];
type Problem = EventImport['problems'][number];

const PROBLEM_COLUMNS: TableColumn<Problem>[] = [
  { header: 'Row', cell: ({ row }) => row },
  { header: 'Problem', cell: ({ message }) => message },
];

const EVENT_COLUMNS: TableColumn<ImportedEvent>[] = [
  { header: 'Row', cell: ({ row }) => row },
  { header: 'Event', cell: ({ title }) => <strong>{title}</strong> },
  { header: 'When', cell: (event) => <When event={event} /> },
  { header: 'Where', cell: ({ location }) => location },
  { header: 'Who', cell: describeAudience },
  { header: 'Status', cell: (event) => <Status event={event} /> },
];

function When({ event }: { event: ImportedEvent }): ReactNode {
  const zone = zoneNoteOn(event.date, event.startTime, useClub().timeZone);
  const days = describeRange({ from: event.date, to: event.endDate ?? event.date });
  return [days, formatTimes(event)].filter(Boolean).join(', ') + zone;
}

function describeAudience({ isOpenEvent, capacity }: ImportedEvent): string {
  const who = isOpenEvent ? 'Everyone' : 'Members';
  return capacity ? `${who}, ${counted(capacity, 'place')}` : who;
}

function Status({ event }: { event: ImportedEvent }): ReactNode {
  const moment = useMoment();
  if (event.duplicate) return <Badge>Duplicate</Badge>;
  if (hasPassed(event, moment)) return <Badge tone="warning">In the past</Badge>;
  return <Badge tone="success">New</Badge>;
}

/** What a file would make, and what stands in its way. */
export function ImportPreview({ events, problems, ignored_columns }: EventImport): ReactNode {
  const duplicates = events.filter((event) => event.duplicate).length;
  return (
    <Stack>
      {problems.length > 0 && (
        <>
          <Alert tone="danger">
            {counted(problems.length, 'problem')} to mend before anything is imported. After
            changing the file, choose it again.
          </Alert>
          <Table
            caption="Problems"
            columns={PROBLEM_COLUMNS}
            rows={problems}
            rowKey={({ row, message }) => `${row} ${message}`}
          />
        </>
      )}
      {ignored_columns.length > 0 && (
        <Alert tone="warning">
          These columns are not imported: {ignored_columns.map(isolate).join(', ')}.
        </Alert>
      )}
      {duplicates > 0 && (
        <Alert>
          {counted(duplicates, 'duplicate')} will be skipped: an event has the same title, date and
          start.
        </Alert>
      )}
      {events.length > 0 && (
        <Table
          caption="Events in the file"
          columns={EVENT_COLUMNS}
          rows={events}
          rowKey={({ row }) => row}
        />
      )}
    </Stack>
  );
}
