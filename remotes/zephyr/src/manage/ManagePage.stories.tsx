import { type CannedAnswers, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { managementAnswers, samplePcSet } from '../samples/sampleManagement';
import { CloseDaysDialog } from './closures/CloseDaysDialog';
import { RetireEquipmentDialog } from './equipment/RetireEquipmentDialog';
import { ManagePage } from './ManagePage';
import { CorrectionDialog } from './tokens/CorrectionDialog';

/** The board's tools. A change that cancels reservations lists them first, and its button says so. */
const meta = {
  title: 'Zephyr/ManagePage',
  component: ManagePage,
  decorators: [withHost({ api: managementAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ManagePage>;

export default meta;

type Story = StoryObj<typeof meta>;

function at(path: string, api?: CannedAnswers): Story {
  return { parameters: { host: { path: `/zephyr/manage${path}`, api } } };
}

function stayOpen(): void {}

export const Equipment = at('');
export const NoEquipment = at('', { 'GET /zephyr/equipment': { equipment: [] } });
export const Loading = at('', { 'GET /zephyr/equipment': pending });
export const Offline = at('', { 'GET /zephyr/equipment': offline });
export const Closures = at('/closures');
export const TokenHolders = at('/tokens');
export const HolderLedger = at('/tokens/2');
export const SameDayCancellations = at('/cancellations');
export const Usage = at('/usage');

export const RetiringEquipment: Story = {
  render: () => <RetireEquipmentDialog item={samplePcSet} onClose={stayOpen} />,
};

export const ClosingDays: Story = { render: () => <CloseDaysDialog onClose={stayOpen} /> };

export const CorrectingTokens: Story = {
  render: () => <CorrectionDialog userId={2} balance={3} onClose={stayOpen} />,
};
