import { useSignedInUser } from '@guildhall/sdk';
import { Alert, Button, ButtonLink, Cluster, Loaded, Page } from '@guildhall/ui';
import { Film, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { DownloadButton } from '../picture/DownloadButton';
import styles from './BoardPage.module.css';
import { Studio } from './Studio';
import { useLivePicture } from './useLivePicture';

export function BoardPage(): ReactNode {
  const { isAdmin } = useSignedInUser();
  const state = api.useQuery('get', '/place');
  const live = useLivePicture();
  const both = {
    data: state.data && live.picture && { state: state.data, picture: live.picture },
    error: state.error ?? live.error,
    isFetching: state.isFetching || live.isFetching,
    refetch: () => Promise.all([state.refetch(), live.refetch()]),
  };

  return (
    <Page className={styles.page}>
      <Cluster as="header" justify="space-between">
        <h1 className={styles.title}>Art Place</h1>
        <Cluster gap={2}>
          <ButtonLink as={Link} to="/place/timelapse" variant="secondary" icon={<Film />}>
            Time-lapse
          </ButtonLink>
          <DownloadButton picture={live.picture} />
        </Cluster>
      </Cluster>
      <Loaded query={both} title="Failed to load the board" height="70dvh">
        {(loaded) => <Studio {...loaded} catchUp={live.refetch} />}
      </Loaded>
      {both.data && Boolean(live.error) && (
        <Alert
          tone="warning"
          action={
            <Button variant="secondary" size="sm" onClick={both.refetch}>
              Retry
            </Button>
          }
        >
          The server is out of reach, so the picture may be behind. It catches up by itself.
        </Alert>
      )}
      {isAdmin && (
        <Cluster>
          <ButtonLink as={Link} to="/place/settings" variant="secondary" icon={<Settings />}>
            Settings
          </ButtonLink>
        </Cluster>
      )}
    </Page>
  );
}
