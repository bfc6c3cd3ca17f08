import * as lucide from 'lucide-react';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { Grid } from '../layout/Grid';
import styles from '../samples/foundations.module.css';

/** What the product's source imports from Lucide. `.storybook/main.ts` looks it up. */
declare const LUCIDE_IMPORTS: string[];

interface Gallery {
  search: string;
  size: number;
}

/**
 * Every icon comes from [Lucide](https://lucide.dev/icons), drawn with a 2.4 stroke to match the
 * type. These are the ones in use: take one of them before adding another for the same thing.
 * An icon takes the colour of its text, and one that stands alone needs a label (`IconButton`).
 */
const meta: Meta<Gallery> = {
  title: 'Foundations/Icons',
  args: { search: '', size: 24 },
  argTypes: { size: { control: { type: 'range', min: 14, max: 48, step: 2 } } },
  parameters: { docs: { source: { code: "import { Bell } from 'lucide-react';" } } },
};

export default meta;

function isInUse(entry: [string, unknown]): entry is [string, lucide.LucideIcon] {
  return LUCIDE_IMPORTS.includes(entry[0]);
}

export const InUse: StoryObj<Gallery> = {
  render: ({ search, size }) => (
    <Grid as="ul" min="6rem" keepColumns>
      {Object.entries<unknown>(lucide)
        .filter(isInUse)
        .filter(([name]) => name.toLowerCase().includes(search.trim().toLowerCase()))
        .sort(([first], [second]) => first.localeCompare(second))
        .map(([name, Icon]) => (
          <li key={name} className={styles.icon}>
            <Icon size={size} />
            {name}
          </li>
        ))}
    </Grid>
  ),
};
