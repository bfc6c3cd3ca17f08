import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { ALL_CAPABILITIES, dashboardAnswers, sampleOverview } from '../samples/samplePartner';
import { ProfileCard } from './ProfileCard';

/** The partner on its stage, with the way to its next level. */
const meta = {
  title: 'Pokebot/ProfileCard',
  component: ProfileCard,
  decorators: [withHost({ api: dashboardAnswers, capabilities: ALL_CAPABILITIES })],
  args: { overview: sampleOverview },
} satisfies Meta<typeof ProfileCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Nicknamed: Story = {};

export const ShinyAtTopLevel: Story = {
  args: {
    overview: {
      ...sampleOverview,
      xp_next_level: 0,
      pokemon: { ...sampleOverview.pokemon, nick_name: null, level: 100, is_shiny: true },
    },
  },
};
