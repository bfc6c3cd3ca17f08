import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleFigures } from '../samples/sampleTerm';
import { FiguresPage } from './FiguresPage';

/** What a grant application asks for, over any period. */
const meta = {
  title: 'Zephyr/Screens/The year in figures',
  component: FiguresPage,
  decorators: [
    withHost({
      user: { isMod: true },
      capabilities: ['event-finding', 'event-import'],
      api: { 'GET /zephyr/events/figures': sampleFigures },
    }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof FiguresPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Loading: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/figures': pending } } },
};

export const Offline: Story = {
  parameters: { host: { api: { 'GET /zephyr/events/figures': offline } } },
};
