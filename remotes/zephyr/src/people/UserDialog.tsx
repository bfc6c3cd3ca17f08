import { ApiError, useCapability, useUser } from '@guildhall/sdk';
import { Button, ButtonLink, Dialog, EmptyState, ErrorState, LoadingScreen } from '@guildhall/ui';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { UserProfile } from './UserProfile';

export function UserDialog({
  userId,
  onClose,
}: {
  userId: number;
  onClose: () => void;
}): ReactNode {
  const isKnown = userId !== 0;
  const { data, error, isLoading, isFetching, refetch } = api.useQuery(
    'get',
    '/user/{id}',
    { params: { path: { id: userId } } },
    { enabled: isKnown },
  );
  const viewer = useUser();
  const mayReport = useCapability('moderation') && viewer?.inGuild && !viewer.suspension;
  const hasFailed = error && !(error instanceof ApiError && error.status === 404);

  function content(): ReactNode {
    if (data?.user) return <UserProfile person={data.user} />;
    if (isLoading) return <LoadingScreen compact label="Loading profile..." />;
    if (hasFailed) {
      return (
        <ErrorState compact level={3} title="Oops!" retrying={isFetching} onRetry={refetch}>
          Could not load user information
        </ErrorState>
      );
    }
    return (
      <EmptyState compact level={3} illustration="search" title="User Not Found">
        We couldn't find information for this user.
      </EmptyState>
    );
  }

  const footer = (
    <>
      {data && mayReport && viewer.id !== userId && (
        <ButtonLink as={Link} to={`/user/people/${userId}?report`} variant="ghost" icon={<Flag />}>
          Report
        </ButtonLink>
      )}
      <Button variant="secondary" onClick={onClose}>
        Close
      </Button>
    </>
  );
  return (
    <Dialog size="sm" title="Profile" footer={footer} onClose={onClose}>
      {content()}
    </Dialog>
  );
}
