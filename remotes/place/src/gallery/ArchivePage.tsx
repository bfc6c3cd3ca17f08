import { isolate } from '@guildhall/rules/common/text';
import {
  describeError,
  useClub,
  useInvalidate,
  usePageTitle,
  useSignedInUser,
} from '@guildhall/sdk';
import {
  BackLink,
  Button,
  ConfirmDialog,
  EmptyState,
  Loaded,
  Page,
  PageHeader,
} from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { api, bodyOf, type Schemas } from '../api/api';
import { Player } from '../timelapse/Player';
import { describeArchive } from './describeArchive';

interface ArchiveProps {
  archive: Schemas['PlaceArchive'];
}

function DeleteButton({ archive: { id, name } }: ArchiveProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const navigate = useNavigate();
  const invalidate = useInvalidate();
  const deletion = api.useMutation('delete', '/place/archives/{id}', {
    async onSuccess() {
      await navigate('/place/past', { replace: true });
      await invalidate('/place/archives');
    },
  });
  return (
    <>
      <Button variant="secondary" icon={<Trash2 />} onClick={() => setAsking(true)}>
        Delete
      </Button>
      <ConfirmDialog
        danger
        open={isAsking}
        title={`Delete ${isolate(name)}?`}
        message="Its picture and its time-lapse go for good."
        confirmLabel="Delete"
        pending={deletion.isPending}
        error={deletion.error && describeError(deletion.error, 'Failed to delete the board')}
        onConfirm={() => deletion.mutate({ params: { path: { id } } })}
        onClose={() => setAsking(false)}
      />
    </>
  );
}

function Replay({ archive: { id, name, width, height } }: ArchiveProps): ReactNode {
  usePageTitle(name);
  const query = useQuery({
    // Not under its path: it never changes, and must not be asked for again once it is deleted.
    queryKey: ['past timelapse', id],
    queryFn: () =>
      bodyOf(
        api.client.GET('/place/archives/{id}/timelapse', {
          params: { path: { id } },
          parseAs: 'arrayBuffer',
        }),
      ),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Loaded query={query} title="Failed to load the board" height="60dvh">
      {(timelapse) => <Player timelapse={timelapse} width={width} height={height} />}
    </Loaded>
  );
}

export function ArchivePage(): ReactNode {
  const { isAdmin } = useSignedInUser();
  const { timeZone } = useClub();
  const { id } = useParams();
  const query = api.useQuery('get', '/place/archives');
  const archive = query.data?.archives.find((candidate) => String(candidate.id) === id);
  return (
    <Page width="medium">
      <PageHeader
        title={archive?.name ?? 'Past Board'}
        subtitle={archive && describeArchive(archive, timeZone)}
        actions={archive && isAdmin && <DeleteButton archive={archive} />}
        back={
          <BackLink as={Link} to="/place/past">
            Past Boards
          </BackLink>
        }
      />
      <Loaded query={query} title="Failed to load the board" height="60dvh">
        {() =>
          archive ? (
            <Replay archive={archive} />
          ) : (
            <EmptyState illustration="not-found" title="There is no such board">
              It may have been deleted.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
