import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { dashboardAnswers, sampleOverview } from '../samples/samplePartner';
import { TrainingCard } from './TrainingCard';

const partner = sampleOverview.pokemon;

/** Each tap spends a point, and shows what it added for a moment. */
export default {
  title: 'Pokebot/TrainingCard',
  component: TrainingCard,
  decorators: [withHost({ api: dashboardAnswers })],
} satisfies Meta<typeof TrainingCard>;

type Story = StoryObj<typeof TrainingCard>;

export const PointsToSpend: Story = { args: { partner } };

export const NoPoints: Story = { args: { partner: { ...partner, training_points: 0 } } };
