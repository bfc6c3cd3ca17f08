import { ChevronRight, Laptop, Palette } from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { IconRow } from '../display/IconRow';
import { CardList } from './CardList';

/** For rows that belong together, where a card each would be noise. */
const meta = {
  title: 'Layout/CardList',
  component: CardList,
  args: {
    children: (
      <>
        <li>
          <a href="#appearance">
            <IconRow icon={<Palette />} title="Appearance" end={<ChevronRight />}>
              A link fills its row
            </IconRow>
          </a>
        </li>
        <li>
          <IconRow icon={<Laptop />} tone="accent" title="Chrome on Linux">
            A plain row
          </IconRow>
        </li>
      </>
    ),
  },
} satisfies Meta<typeof CardList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};
