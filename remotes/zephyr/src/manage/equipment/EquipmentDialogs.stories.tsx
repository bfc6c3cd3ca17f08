import { offline, withHost } from '@guildhall/sdk/testing';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { managementAnswers, samplePcSet } from '../../samples/sampleManagement';
import { EquipmentDialog, RetireEquipmentDialog } from './EquipmentDialogs';

/** A change that cancels reservations lists them first, and its button says so. */
const meta = {
  title: 'Zephyr/EquipmentDialogs',
  component: RetireEquipmentDialog,
  decorators: [withHost({ api: managementAnswers })],
  args: { item: samplePcSet, onClose: fn() },
  parameters: { docs: { story: { inline: false, height: '36rem' } } },
} satisfies Meta<typeof RetireEquipmentDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const CancelsReservations: Story = {};

export const AffectsNobody: Story = {
  parameters: { host: { api: { 'GET /zephyr/equipment/{id}/impact': { reservations: [] } } } },
};

export const CheckFailed: Story = {
  parameters: { host: { api: { 'GET /zephyr/equipment/{id}/impact': offline } } },
};

export const Edit: Story = { render: (args) => <EquipmentDialog {...args} /> };
