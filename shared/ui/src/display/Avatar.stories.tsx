import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Cluster } from '../layout/Cluster';
import sampleSprite from '../samples/sprite.svg';
import { Avatar } from './Avatar';

/** A person's picture, or their initial when it is missing or fails to load. */
const meta = {
  title: 'Display/Avatar',
  component: Avatar,
  args: { name: 'captain', size: 56 },
} satisfies Meta<typeof Avatar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Picture: Story = { args: { src: sampleSprite, pixelated: true } };

export const Initials: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {['member', 'captain', 'moderator', 'board', 'admin'].map((name) => (
        <Avatar {...args} key={name} name={name} />
      ))}
    </Cluster>
  ),
};

export const Broken: Story = { args: { src: 'data:image/png,broken' } };
