import { sampleUser } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { MemberCard } from './MemberCard';

/** The top of a profile: a person's avatar, name and roles. */
const meta = {
  title: 'Shell/MemberCard',
  component: MemberCard,
  decorators: withShell(),
  args: { user: sampleUser(), committeeRoles: [], onPickAvatar: () => {} },
} satisfies Meta<typeof MemberCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const Board: Story = {
  args: {
    user: sampleUser({
      username: 'board',
      nickname: 'Treasurer',
      bio: 'Counts the tokens and orders the pizza.',
      isBoard: true,
      equipmentTokens: 7,
    }),
    committeeRoles: [
      { id: '1', name: 'Media Committee', color: 0, position: 4 },
      { id: '2', name: 'Activities Committee', color: 0x2ecc71, position: 5 },
    ],
  },
};

/** Without Pokebot there is no picker, and the picture is not a button. */
export const Newcomer: Story = {
  args: {
    user: sampleUser({ username: 'newcomer', isMember: false, joinedAt: null }),
    onPickAvatar: undefined,
  },
};

export const LongestTexts: Story = {
  args: {
    user: sampleUser({
      username: 'w'.repeat(32),
      name: 'W'.repeat(50),
      bio: 'W'.repeat(150),
      isCaptain: true,
    }),
  },
};
