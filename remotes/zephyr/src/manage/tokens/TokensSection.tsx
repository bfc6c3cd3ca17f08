import type { TokenRules } from '@guildhall/rules/zephyr/clubRules';
import { grantDayNames, listed } from '@guildhall/rules/zephyr/wording';
import { EmptyState, Grid, Loaded, Section } from '@guildhall/ui';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { api } from '../../api/api';
import { useRules } from '../../training/rules';
import { HolderCard } from './HolderCard';
import { HolderLedger } from './HolderLedger';

export function TokensSection(): ReactNode {
  const id = useMatch('/zephyr/manage/tokens/:id')?.params.id;
  return id ? <HolderLedger key={id} userId={Number(id)} /> : <Holders />;
}

function describeGrants(tokens: TokenRules): string {
  if (!tokens.enabled) return 'Tokens are off, so these balances rest.';
  if (tokens.grant === 0) return `Captains and the board can hold ${tokens.cap}.`;
  const days = listed(grantDayNames(tokens).map((day) => `the ${day}`));
  return `Captains and the board get ${tokens.grant} on ${days}, up to ${tokens.cap}.`;
}

function Holders(): ReactNode {
  const { tokens } = useRules();
  const all = api.useQuery('get', '/zephyr/tokens/holders');
  return (
    <Section
      title="Tokens"
      description={`${describeGrants(tokens)} Choose someone to see their history or correct their balance.`}
    >
      <Loaded query={all} title="Could not load the token holders" level={3} height="9rem">
        {({ holders }) =>
          holders.length === 0 ? (
            <EmptyState level={3} icon={<Coins />} title="Nobody holds tokens yet">
              Captains and board members appear here once they have logged in.
            </EmptyState>
          ) : (
            <Grid as="ul" min="17rem" keepColumns>
              {holders.map((holder) => (
                <li key={holder.user_id}>
                  <HolderCard holder={holder} />
                </li>
              ))}
            </Grid>
          )
        }
      </Loaded>
    </Section>
  );
}
