import { offline, pending } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { withShell } from '../../samples/withShell';
import { AppearancePage } from './AppearancePage';

/** A choice is held until Save. Each preview is drawn with its theme's real tokens. */
const meta = {
  title: 'Shell/Screens/Appearance',
  component: AppearancePage,
  decorators: withShell({
    path: '/user/settings/appearance',
    capabilities: ['inbox', 'your-data'],
    api: {
      'GET /user/settings': { theme: 'light', accentColor: 'orange' },
      'POST /user/preferences': { success: true },
    },
  }),
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AppearancePage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Saved: Story = {};

export const Unsaved: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('radio', { name: /System/ }));
  },
};

export const Loading: Story = { parameters: { host: { api: { 'GET /user/settings': pending } } } };

export const Offline: Story = { parameters: { host: { api: { 'GET /user/settings': offline } } } };
