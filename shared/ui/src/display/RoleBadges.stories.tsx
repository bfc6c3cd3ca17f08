import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { RoleBadges } from './RoleBadges';

/** Club roles, always in the same order and colours. */
const meta = {
  title: 'Display/RoleBadges',
  component: RoleBadges,
  args: { roles: { isBoard: true, isMod: true, isCaptain: true, isMember: true } },
} satisfies Meta<typeof RoleBadges>;

export default meta;
type Story = StoryObj<typeof meta>;

export const All: Story = {};

export const Short: Story = { args: { short: true } };

export const NoRole: Story = { args: { roles: {} } };
