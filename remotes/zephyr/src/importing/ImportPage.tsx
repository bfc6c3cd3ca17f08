import { BackLink, Card, Page, PageHeader, Section } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { DownloadButton } from '../files/DownloadButton';
import { Drafts } from './Drafts';
import { ImportForm } from './ImportForm';

export function ImportPage(): ReactNode {
  const template = (
    <DownloadButton
      name="events-template.csv"
      fetchFile={(separator) =>
        api.client.GET('/zephyr/events/template.csv', {
          params: { query: { separator } },
          parseAs: 'blob',
        })
      }
    >
      Download Template
    </DownloadButton>
  );
  return (
    <Page width="medium">
      <PageHeader
        back={
          <BackLink as={Link} to="/zephyr/events">
            Events
          </BackLink>
        }
        title="Import Events"
        subtitle="Plan a term in a spreadsheet, check it here, and announce it in one go."
      />
      <Card>
        <Section
          title="From a spreadsheet"
          description="It needs the columns title and date. It may have start, end, end date, location, description, host, capacity and open."
          actions={template}
        >
          <ImportForm />
        </Section>
      </Card>
      <Drafts />
    </Page>
  );
}
