import { wordFeedback } from '@guildhall/rules/pokebot/wordle';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { WordTiles } from './WordTiles';

/** Each colour has a mark in the corner that says the same. */
export default { title: 'Pokebot/WordTiles', component: WordTiles } satisfies Meta<
  typeof WordTiles
>;

type Story = StoryObj<typeof WordTiles>;

export const Marked: Story = { args: { word: 'plane', feedback: wordFeedback('apple', 'plane') } };

export const BeingTyped: Story = { args: { word: 'pla', isActive: true } };
