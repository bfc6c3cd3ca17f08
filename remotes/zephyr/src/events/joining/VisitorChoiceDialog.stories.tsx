import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleEvent } from '../../samples/sampleEvents';
import { VisitorChoiceDialog } from './VisitorChoiceDialog';

/** What Join opens for a visitor. Joining anonymously needs the event's form link. */
const meta = {
  title: 'Zephyr/VisitorChoiceDialog',
  component: VisitorChoiceDialog,
  decorators: [withHost({ user: null })],
  args: { event: sampleEvent(), onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '26rem' } } },
} satisfies Meta<typeof VisitorChoiceDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const LoginOnly: Story = {};

export const WithAForm: Story = {
  args: { event: sampleEvent({ formLink: 'https://forms.example/kart' }) },
};
