import { withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { coreAnswers } from '../samples/sampleDashboard';
import { sampleMember, samplePartner } from '../samples/sampleUsers';
import { AddXpDialog } from './AddXpDialog';

/** Says what the amount will do to the partner's level before it is given. */
const meta = {
  title: 'Admin/AddXpDialog',
  component: AddXpDialog,
  decorators: [withHost({ user: { isAdmin: true }, api: coreAnswers })],
  parameters: { docs: { story: { inline: false, height: '36rem' } } },
  args: { user: sampleMember, partner: samplePartner, onClose() {} },
} satisfies Meta<typeof AddXpDialog>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
