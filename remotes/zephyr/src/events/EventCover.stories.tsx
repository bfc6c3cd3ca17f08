import type { Meta, StoryObj } from 'storybook-react-rsbuild';

import { EventCover } from './EventCover';

/** A pixel creature drawn from the title, as wide as its parent. Type a title to meet another. */
const meta = {
  title: 'Zephyr/EventCover',
  component: EventCover,
  decorators: [
    (Story) => (
      <div style={{ width: '12rem' }}>
        <Story />
      </div>
    ),
  ],
  args: { title: 'Kart Cup', faded: false },
} satisfies Meta<typeof EventCover>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Upcoming: Story = {};

export const Over: Story = { args: { faded: true } };
