import { Trophy, Users } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { StatTile } from '../display/StatTile';
import { ProgressBar } from '../feedback/ProgressBar';
import { Illustration } from '../illustrations/Illustration';
import { Card } from './Card';
import { Grid } from './Grid';
import { Page } from './Page';
import { PageHeader } from './PageHeader';
import { Section } from './Section';

/** The column a page lives in: `narrow` for forms, `medium` for lists, `wide` for dashboards. */
const meta = {
  title: 'Layout/Page',
  component: Page,
  args: {
    children: (
      <>
        <PageHeader
          hero
          eyebrow="Pokebot"
          title="Leaderboard"
          subtitle="The top three win the season's prizes."
          art={<Illustration name="trophy" />}
        />
        <Grid min="9rem">
          <StatTile label="Your rank" value="#4" icon={<Trophy />} />
          <StatTile label="Trainers" value={128} icon={<Users />} tone="accent" />
        </Grid>
        <Section title="Your season">
          <Card>
            <ProgressBar label="Level 12" value={60} valueText="188 XP to go" />
          </Card>
        </Section>
      </>
    ),
  },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Page>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Wide: Story = {};

export const Narrow: Story = { args: { width: 'narrow' } };
