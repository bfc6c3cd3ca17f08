import { withHost } from '@guildhall/sdk/testing';
import { Stack } from '@guildhall/ui';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { pcSet } from '../samples/sampleTraining';
import { EquipmentChoice } from './EquipmentChoice';

/** One kind of equipment on one day. The meter turns amber for the last quarter of the stock. */
const meta = {
  title: 'Zephyr/EquipmentChoice',
  component: EquipmentChoice,
  decorators: [
    (Story) => (
      <Stack as="ul">
        <Story />
      </Stack>
    ),
    withHost(),
  ],
  args: { date: '2026-10-26', equipment: pcSet, refusal: null, onChoose: fn() },
} satisfies Meta<typeof EquipmentChoice>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Available: Story = {};

export const NearlyGone: Story = { args: { equipment: { ...pcSet, amount_left: 1 } } };

export const Full: Story = { args: { equipment: { ...pcSet, amount_left: 0 } } };

export const Untouched: Story = { args: { equipment: { ...pcSet, user_reservation: {} } } };
