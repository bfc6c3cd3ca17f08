import { TOKEN_CAP, TOKEN_GRANT } from '@guildhall/rules/zephyr/tokens';
import { EmptyState, Grid, Loaded, Section } from '@guildhall/ui';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { api } from '../../api/api';
import { HolderCard } from './HolderCard';
import { HolderLedger } from './HolderLedger';

export function TokensSection(): ReactNode {
  const id = useMatch('/zephyr/manage/tokens/:id')?.params.id;
  return id ? <HolderLedger key={id} userId={Number(id)} /> : <Holders />;
}

function Holders(): ReactNode {
  const all = api.useQuery('get', '/zephyr/tokens/holders');
  return (
    <Section
      title="Tokens"
      description={`Captains and the board get ${TOKEN_GRANT} on the 1st and the 15th, up to ${TOKEN_CAP}. Open someone's ledger to correct it.`}
    >
      <Loaded query={all} title="Could not load the token holders" level={3} height="9rem">
        {({ holders }) =>
          holders.length === 0 ? (
            <EmptyState level={3} icon={<Coins />} title="Nobody holds tokens yet">
              Captains and board members appear here once they have signed in.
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
