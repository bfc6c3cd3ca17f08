import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IN_A_FORM, type Sample, SampleForm } from '../samples/SampleForm';
import { FieldList } from './FieldList';
import { TextInput } from './inputs';

type Questions = typeof FieldList<Sample, 'questions'>;

/** Rows of inputs that can be added, removed and, when `ordered`, moved. The list is saved whole. */
const meta: Meta<Questions> = {
  ...IN_A_FORM,
  title: 'Editing/FieldList',
  component: FieldList,
  args: {
    name: 'questions',
    label: 'Sign-up questions',
    noun: 'question',
    blank: { label: '' },
    max: 4,
    ordered: true,
  },
  render: (args) => (
    <SampleForm>
      {(form) => (
        <FieldList {...args} form={form}>
          {(row, index) => (
            <TextInput form={form} name={`${row}.label`} label={`Question ${index + 1}`} required />
          )}
        </FieldList>
      )}
    </SampleForm>
  ),
};

export default meta;
type Story = StoryObj<Questions>;

export const Default: Story = {};

export const Full: Story = { args: { max: 2 } };
