import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { placeholderSprite } from '../samples/placeholderArt';
import { dashboardAnswers, sampleEvolution, sampleOverview } from '../samples/samplePartner';
import { EvolutionDialog } from './EvolutionDialog';

/** Confirm to watch the partner evolve. With reduced motion, the new form appears at once. */
export default {
  title: 'Pokebot/EvolutionDialog',
  component: EvolutionDialog,
  args: { overview: sampleOverview, options: [sampleEvolution], onClose() {} },
  decorators: [withHost({ api: dashboardAnswers })],
} satisfies Meta<typeof EvolutionDialog>;

export const OneForm: StoryObj = {};

export const Branching: StoryObj<typeof EvolutionDialog> = {
  args: {
    options: [
      { ...sampleEvolution, species: 'Vaporeon' },
      { ...sampleEvolution, species: 'Jolteon', type1: 'electric', sprite: placeholderSprite(50) },
      { ...sampleEvolution, species: 'Flareon', type1: 'fire', sprite: placeholderSprite(10) },
    ],
  },
};
