import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { EmptyState } from '../feedback/EmptyState';
import { NoticePage, PlaceholderPage } from './NoticePage';

/** For a message that takes the place of a whole page. */
const meta = {
  title: 'Layout/NoticePage',
  args: { title: 'Members only' },
  argTypes: { title: { control: 'text' } },
  render: ({ title }) => (
    <NoticePage>
      <EmptyState level={1} illustration="locked" title={title} />
    </NoticePage>
  ),
} satisfies Meta<{ title: string }>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Notice: Story = {};

export const Placeholder: Story = { render: () => <PlaceholderPage href="#" /> };
