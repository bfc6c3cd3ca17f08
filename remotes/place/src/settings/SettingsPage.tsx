import { SIDE } from '@guildhall/rules/place/board';
import { useFormDialog, useInvalidate, useToast } from '@guildhall/sdk';
import {
  BackLink,
  Button,
  Card,
  Grid,
  Loaded,
  lazyDialog,
  Page,
  PageHeader,
  Section,
} from '@guildhall/ui';
import { NumberInput, PageForm, useForm } from '@guildhall/ui/form';
import { Archive } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type Schemas } from '../api/api';

const ArchiveDialog = lazyDialog(async () => (await import('./ArchiveDialog')).ArchiveDialog);

function SettingsForm({ state }: { state: Schemas['PlaceState'] }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const { width, height, seconds_per_pixel, max_pixels } = state;
  const form = useForm({
    draft: 'place.settings',
    saved: { width, height, seconds_per_pixel, max_pixels },
    submit: ({ changes }) => api.client.PATCH('/place/settings', { body: changes }),
    failure: 'Failed to save the settings',
    onSaved() {
      toast.success('Art Place settings saved');
      return invalidate('/place');
    },
  });
  return (
    <PageForm form={form}>
      <Card>
        <Section
          title="Size"
          description={`From ${SIDE.min} to ${SIDE.max} pixels a side. The top left corner stays put, and what a smaller size cuts off comes back with a larger one.`}
        >
          <Grid min="10rem">
            <NumberInput form={form} name="width" label="Width" required {...SIDE} />
            <NumberInput form={form} name="height" label="Height" required {...SIDE} />
          </Grid>
        </Section>
      </Card>
      <Card>
        <Section
          title="Pace"
          description="How fast each person gains pixels, and how many they can save up."
        >
          <Grid min="10rem">
            <NumberInput
              form={form}
              name="seconds_per_pixel"
              label="Seconds per pixel"
              required
              min={1}
              max={3600}
            />
            <NumberInput
              form={form}
              name="max_pixels"
              label="Most pixels held"
              required
              min={1}
              max={100}
            />
          </Grid>
        </Section>
      </Card>
    </PageForm>
  );
}

function StartAnew(): ReactNode {
  const [isArchiving, setArchiving] = useFormDialog('place.archive');
  return (
    <Card>
      <Section
        title="Start anew"
        description="The picture and its time-lapse move to Past Boards, and everyone gets a blank board."
        actions={
          <Button variant="secondary" icon={<Archive />} onClick={() => setArchiving(true)}>
            Archive the Board
          </Button>
        }
      />
      {isArchiving && <ArchiveDialog onClose={() => setArchiving(false)} />}
    </Card>
  );
}

export function SettingsPage(): ReactNode {
  const query = api.useQuery('get', '/place');
  return (
    <Page width="narrow">
      <PageHeader
        title="Art Place Settings"
        back={
          <BackLink as={Link} to="/place">
            Art Place
          </BackLink>
        }
      />
      <Loaded query={query} title="Failed to load the settings" height={['13rem', '12rem']}>
        {(state) => <SettingsForm state={state} />}
      </Loaded>
      <StartAnew />
    </Page>
  );
}
