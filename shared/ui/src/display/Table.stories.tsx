import { Pencil } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IconButton } from '../actions/IconButton';
import { Table } from './Table';

interface Equipment {
  name: string;
  amount: number;
}

/** For data that people compare down a column. On a phone each row becomes a labelled list. */
const meta = {
  title: 'Display/Table',
  component: Table<Equipment>,
  args: {
    caption: 'Equipment',
    rows: [
      { name: 'PC Set', amount: 10 },
      { name: 'Racing wheel', amount: 2 },
    ],
    rowKey: (row) => row.name,
    columns: [
      { header: 'Name', cell: (row) => <strong>{row.name}</strong> },
      { header: 'In stock', align: 'end', cell: (row) => row.amount },
      {
        header: 'Actions',
        hideHeader: true,
        align: 'end',
        cell: (row) => <IconButton label={`Edit ${row.name}`} icon={<Pencil />} size="sm" />,
      },
    ],
  },
} satisfies Meta<typeof Table<Equipment>>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OnAPhone: Story = { globals: { viewport: { value: 'phone' } } };
