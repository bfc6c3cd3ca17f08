import { useClub } from '@guildhall/sdk';
import { BackLink, Card, EmptyState, Grid, Loaded, Page, PageHeader } from '@guildhall/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, bodyOf, type Schemas } from '../api/api';
import { drawPicture } from '../picture/draw';
import { describeArchive } from './describeArchive';
import styles from './GalleryPage.module.css';

function ArchiveCard({ archive }: { archive: Schemas['PlaceArchive'] }): ReactNode {
  const { id, name, width, height } = archive;
  const { timeZone } = useClub();
  const { data: bytes } = useQuery({
    queryKey: ['get', '/place/archives/{id}/board', id],
    queryFn: () =>
      bodyOf(
        api.client.GET('/place/archives/{id}/board', {
          params: { path: { id } },
          parseAs: 'arrayBuffer',
        }),
      ),
    staleTime: Number.POSITIVE_INFINITY,
  });

  function draw(canvas: HTMLCanvasElement | null): void {
    if (canvas && bytes) drawPicture(canvas, { width, height, colors: new Uint8Array(bytes) });
  }

  return (
    <Card as={Link} to={`/place/past/${id}`} padding="sm" className={styles.card}>
      <canvas ref={draw} className={styles.picture} />
      <h2 className={styles.name}>{name}</h2>
      <p className={styles.facts}>{describeArchive(archive, timeZone)}</p>
    </Card>
  );
}

export function GalleryPage(): ReactNode {
  const query = api.useQuery('get', '/place/archives');
  return (
    <Page>
      <PageHeader
        title="Past Boards"
        back={
          <BackLink as={Link} to="/place">
            Art Place
          </BackLink>
        }
      />
      <Loaded query={query} title="Failed to load the past boards" height="22rem">
        {({ archives }) =>
          archives.length > 0 ? (
            <Grid min="16rem" keepColumns>
              {archives.map((archive) => (
                <ArchiveCard key={archive.id} archive={archive} />
              ))}
            </Grid>
          ) : (
            <EmptyState illustration="art-place" title="No past boards yet">
              When an admin starts a new board, the old one hangs here with its time-lapse.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
