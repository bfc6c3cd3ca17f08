import { Grid, StatTile } from '@guildhall/ui';
import { Lightbulb, Star, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';

export function Totals({ partner }: { partner: Schemas['Partner'] }): ReactNode {
  return (
    <Grid as="section" aria-label="Totals" min="5.5rem" gap={3}>
      <StatTile label="Level" value={partner.level} icon={<Star />} />
      <StatTile label="Wins" value={partner.wins} icon={<Trophy />} tone="success" />
      <StatTile label="Guesses" value={partner.guesses} icon={<Lightbulb />} tone="accent" />
    </Grid>
  );
}
