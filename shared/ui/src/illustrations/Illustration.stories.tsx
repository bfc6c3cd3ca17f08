import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Cluster } from '../layout/Cluster';
import { Illustration } from './Illustration';

/** Decoration for heroes and empty states. It never carries meaning of its own. */
const meta = {
  title: 'Brand/Illustration',
  component: Illustration,
  args: { name: 'pokebot' },
} satisfies Meta<typeof Illustration>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const All: Story = {
  render: (args) => (
    <Cluster gap={3}>
      {(
        [
          'art-place',
          'zephyr',
          'pokebot',
          'sleeping-giant',
          'not-found',
          'empty',
          'calendar',
          'search',
          'locked',
          'trophy',
        ] as const
      ).map((name) => (
        <figure key={name}>
          <Illustration {...args} name={name} />
          <figcaption>
            <code>{name}</code>
          </figcaption>
        </figure>
      ))}
    </Cluster>
  ),
};
