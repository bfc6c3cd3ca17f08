import { fn } from 'storybook/test';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Controlled } from '../samples/Controlled';
import { Calendar } from './Calendar';
import type { DayMark } from './CalendarDay';

const marks: Record<string, DayMark> = {
  '2026-10-20': { label: 'fully booked', text: 'Full', tone: 'danger' },
  '2026-10-21': { label: '3 left', text: '3 left' },
  '2026-10-26': { label: 'your reservation', tone: 'accent' },
};

/** Import it lazily from `@guildhall/ui/calendar`. Days are yyyy-mm-dd strings. */
const meta = {
  title: 'Forms/Calendar',
  component: Calendar,
  args: { label: 'Date', today: '2026-10-19', value: '2026-10-21', onChange: fn() },
  render: (args) => (
    <Controlled initial={args.value}>
      {(value, setValue) => <Calendar {...args} value={value} onChange={setValue} />}
    </Controlled>
  ),
} satisfies Meta<typeof Calendar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const TrainingDays: Story = {
  args: {
    min: '2026-10-19',
    max: '2026-11-16',
    isUnavailable: (day) => ![1, 2, 3].includes(new Date(day).getUTCDay()),
    getMark: (day) => marks[day],
  },
};

export const Week: Story = { args: { highlightWeek: true } };
