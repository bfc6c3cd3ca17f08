import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { AccountMenu } from './AccountMenu';

const meta = {
  title: 'Shell/Account/AccountMenu',
  component: AccountMenu,
  decorators: [withHost({ capabilities: ['inbox', 'your-data'] })],
  args: { onLogout: () => {} },
} satisfies Meta<typeof AccountMenu>;
export default meta;

export const Full: StoryObj<typeof meta> = {};

export const CoreApiOnly: StoryObj<typeof meta> = { parameters: { host: { capabilities: [] } } };
