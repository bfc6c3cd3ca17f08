import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { installOffer } from '../../platform/pwa/installOffer';
import { InstallPrompt } from './InstallPrompt';

/** Shown once the browser offers to install the app. Not Now keeps it away for seven days. */
const meta = {
  title: 'Shell/InstallPrompt',
  component: InstallPrompt,
  decorators: [withHost()],
  parameters: { docs: { story: { inline: false, height: '14rem' } } },
  beforeEach() {
    const prompt = async () => ({ outcome: 'accepted' as const });
    installOffer.set(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    return () => localStorage.clear();
  },
} satisfies Meta<typeof InstallPrompt>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Offered: Story = {};
