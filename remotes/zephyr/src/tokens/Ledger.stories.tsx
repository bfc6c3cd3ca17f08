import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { sampleLedger } from '../samples/sampleTraining';
import { Ledger } from './Ledger';

/** A holder's token history, as they and the board see it. */
const meta = {
  title: 'Zephyr/Ledger',
  component: Ledger,
  args: { ledger: sampleLedger, onPageChange: fn() },
} satisfies Meta<typeof Ledger>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithEntries: Story = {};

export const Empty: Story = { args: { ledger: { ...sampleLedger, entries: [] } } };
