import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Name } from './Name';

/**
 * Wrap every name of a person, a team or the club, alone or inside a sentence. A member called Rose
 * then stays Rose on a translated page. Titles and descriptions need no wrapper, and may be translated.
 */
const meta = {
  title: 'Display/Name',
  component: Name,
  args: { children: 'captain' },
  render: (args) => (
    <p>
      <Name {...args} /> (3 tokens) reserved 2 seats.
    </p>
  ),
} satisfies Meta<typeof Name>;

export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const RightToLeft: Story = { args: { children: 'קפטן!' } };
