import { counted } from '@guildhall/rules/common/counted';
import { useInvalidate, useLive, useToast } from '@guildhall/sdk';
import {
  Button,
  Checkbox,
  ConfirmDialog,
  Loaded,
  Section,
  Table,
  type TableColumn,
} from '@guildhall/ui';
import { Megaphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import type { EventListing } from '../api/types';
import { describeRange } from '../dates/days';

/** Every draft, imported or not, to be published together. */
export function Drafts(): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  useLive('zephyr.events', ['/zephyr/events/drafts']);
  const query = api.useQuery('get', '/zephyr/events/drafts');
  const [heldBack, setHeldBack] = useState<number[]>([]);
  // Fixed when the dialog opens, so that a draft that someone makes meanwhile is not published unseen.
  const [confirming, setConfirming] = useState<number[] | null>(null);
  const publish = api.useMutation('post', '/zephyr/events/publish', {
    onSuccess(_, { body }) {
      toast.success(`${counted(body.ids.length, 'event')} published`);
      return invalidate('/zephyr/events');
    },
    onError: (error) => toast.failure(error, 'Could not publish the drafts'),
    onSettled: () => setConfirming(null),
  });

  const chosen =
    query.data?.events.map(({ id }) => id).filter((id) => !heldBack.includes(id)) ?? [];
  const toggle = (id: number): void =>
    setHeldBack(
      heldBack.includes(id) ? heldBack.filter((other) => other !== id) : [...heldBack, id],
    );
  const columns: TableColumn<EventListing>[] = [
    {
      header: 'Publish',
      cell: ({ id, title }) => (
        <Checkbox label={title} checked={chosen.includes(id)} onChange={() => toggle(id)} />
      ),
    },
    {
      header: 'Date',
      cell: ({ date, endDate }) => describeRange({ from: date, to: endDate ?? date }),
    },
    {
      header: 'Page',
      hideHeader: true,
      align: 'end',
      cell: ({ id, title }) => (
        <Link to={`/zephyr/events/${id}`} aria-label={`Open ${title}`}>
          Open
        </Link>
      ),
    },
  ];
  const publishButton = chosen.length > 0 && (
    <Button icon={<Megaphone />} onClick={() => setConfirming(chosen)}>
      Publish {counted(chosen.length, 'draft')}
    </Button>
  );

  return (
    <Section title="Drafts" description="Only moderators see these." actions={publishButton}>
      <Loaded query={query} title="Could not load the drafts" level={3} height="6rem">
        {({ events }) =>
          events.length > 0 ? (
            <Table caption="Drafts" columns={columns} rows={events} rowKey={({ id }) => id} />
          ) : (
            <p>There are no drafts.</p>
          )
        }
      </Loaded>
      {confirming && (
        <ConfirmDialog
          title={`Publish ${counted(confirming.length, 'draft')}?`}
          confirmLabel="Publish"
          pending={publish.isPending}
          onConfirm={() => publish.mutate({ body: { ids: confirming } })}
          onClose={() => setConfirming(null)}
          message="Everyone will see them. Where the club announces events in Discord, they share one post."
        />
      )}
    </Section>
  );
}
