import { Monitor, Moon, Sun } from 'lucide-react';
import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Illustration } from '../illustrations/Illustration';
import { Controlled } from '../samples/Controlled';
import { RadioCards } from './RadioCards';

/** A choice whose options each need a sentence or a picture. */
const meta = {
  title: 'Forms/RadioCards',
  component: RadioCards,
  args: {
    label: 'Theme',
    value: 'light',
    onChange: fn(),
    options: [
      { value: 'light', label: 'Buizel', description: 'Orange and cream', icon: <Sun /> },
      { value: 'dark', label: 'Pichu', description: 'Charcoal and yellow', icon: <Moon /> },
      { value: 'system', label: 'System', description: 'Follows your device', icon: <Monitor /> },
    ],
  },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => <RadioCards {...args} value={value} onChange={setValue} />}
    </Controlled>
  ),
} satisfies Meta<typeof RadioCards>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const WithPreviews: Story = {
  args: {
    label: 'App',
    value: 'zephyr',
    options: [
      { value: 'zephyr', label: 'Zephyr', preview: <Illustration name="zephyr" /> },
      {
        value: 'place',
        label: 'Art Place',
        description: 'Not open yet',
        disabled: true,
        preview: <Illustration name="art-place" />,
      },
    ],
  },
};
