import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleNotifications } from '../../samples/sampleNotifications';
import { NotificationPrompt } from './NotificationPrompt';

/** Asks before the browser does, whose refusal would be final. */
const meta = {
  title: 'Shell/NotificationPrompt',
  component: NotificationPrompt,
  decorators: [withHost({ api: sampleNotifications })],
  parameters: { docs: { story: { inline: false, height: '18rem' } } },
  args: { onDismiss: () => {}, onDone: () => {} },
} satisfies Meta<typeof NotificationPrompt>;
export default meta;

/** The installed app shows it in a corner, three seconds after it loads. */
export const Asking: StoryObj<typeof meta> = {};

export const ChoosingTopics: StoryObj<typeof meta> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Choose topics'));
    await canvas.findAllByRole('switch');
  },
};
