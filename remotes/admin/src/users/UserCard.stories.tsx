import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { coreAnswers } from '../samples/sampleDashboard';
import { sampleCaptain, sampleMember, sampleNewcomer, samplePartner } from '../samples/sampleUsers';
import { UserCard } from './UserCard';

/** One user, as a trainer's card. Its two buttons open their own dialogs. */
const meta = {
  title: 'Admin/UserCard',
  component: UserCard,
  decorators: [withHost({ user: { isAdmin: true }, api: coreAnswers })],
  args: { user: sampleMember },
} satisfies Meta<typeof UserCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Member: Story = {};
export const ShinyPartner: Story = { args: { user: sampleCaptain } };
export const WithoutPartner: Story = { args: { user: sampleNewcomer } };

export const LongNames: Story = {
  args: {
    user: {
      ...sampleCaptain,
      username: 'w'.repeat(32),
      nickname: 'Zoë O’Brien-Müller',
      is_board: true,
      is_mod: true,
      pokebot_pokemon: { ...samplePartner, level: 100, experience: 1_204_500 },
    },
  },
};
