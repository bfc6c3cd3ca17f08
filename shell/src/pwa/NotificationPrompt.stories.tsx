import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleAnswers } from '../notifications/sampleAnswers';
import { NotificationPrompt } from './NotificationPrompt';

const meta = {
  title: 'Shell/Account/NotificationPrompt',
  component: NotificationPrompt,
  decorators: [withHost({ api: sampleAnswers })],
  args: { onDismiss: () => {}, onDone: () => {} },
} satisfies Meta<typeof NotificationPrompt>;
export default meta;

/** The installed app shows it in a corner, three seconds after it loads. */
export const Asking: StoryObj<typeof meta> = {};
