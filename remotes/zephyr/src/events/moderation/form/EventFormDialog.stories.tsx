import { withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { fullEvent } from '../../../samples/sampleEvents';
import { lanParty } from '../../../samples/sampleLanParty';
import { ALL_CAPABILITIES } from '../../../samples/sampleTraining';
import { EventFormDialog } from './EventFormDialog';

/** Times, capacity, questions and the like show only where the server offers them. */
const meta = {
  title: 'Zephyr/EventFormDialog',
  component: EventFormDialog,
  decorators: [
    withHost({ user: { isMod: true }, capabilities: [...ALL_CAPABILITIES, 'event-organising'] }),
  ],
  args: { onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '48rem' } } },
} satisfies Meta<typeof EventFormDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Create: Story = {};

export const Edit: Story = { args: { event: fullEvent } };

export const Duplicate: Story = { args: { original: lanParty } };

export const CoreApiOnly: Story = { parameters: { host: { capabilities: [] } } };
