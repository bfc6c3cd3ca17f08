import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Controlled } from '../samples/Controlled';
import { ComboBox } from './ComboBox';

/** Import it lazily from `@guildhall/ui/combobox`. The caller filters the suggestions. */
const meta = {
  title: 'Forms/ComboBox',
  component: ComboBox,
  args: {
    label: 'Your guess',
    placeholder: 'Type a name that starts with P',
    value: '',
    onChange: fn(),
    suggestions: [
      { id: 25, label: 'Pikachu', detail: '#25' },
      { id: 172, label: 'Pichu', detail: '#172' },
      { id: 393, label: 'Piplup', detail: '#393' },
    ],
  },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => (
        <ComboBox
          {...args}
          value={value}
          onChange={setValue}
          suggestions={args.suggestions.filter(({ label }) =>
            label.toLowerCase().startsWith(value.toLowerCase()),
          )}
        />
      )}
    </Controlled>
  ),
} satisfies Meta<typeof ComboBox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Invalid: Story = { args: { value: 'Pikablu', error: 'No Pokémon has that name' } };

export const Disabled: Story = { args: { disabled: true } };
