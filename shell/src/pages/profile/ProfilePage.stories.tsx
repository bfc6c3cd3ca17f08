import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { ProfilePage } from './ProfilePage';

/** The member's card, and the way to every account page that the server offers. */
const meta = {
  title: 'Shell/Screens/Profile',
  component: ProfilePage,
  decorators: withShell({
    capabilities: ['inbox', 'your-data'],
    slots: { 'profile.avatarPicker': 'The picker of a remote opens here.' },
    api: { 'GET /user/committee-roles': { committee_roles: [] } },
  }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ProfilePage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {};

export const Captain: Story = {
  parameters: { host: { user: { isCaptain: true, equipmentTokens: 7 } } },
};

export const CoreApi: Story = { parameters: { host: { capabilities: [] } } };
