import { holdsTokens } from '@guildhall/rules/common/access';
import { useFormDialog, useSignedInUser } from '@guildhall/sdk';
import { Button, Card, EmptyState, Grid, Loaded, lazyDialog, Section } from '@guildhall/ui';
import { Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { TeamCard } from './TeamCard';

const TeamDialog = lazyDialog(async () => (await import('./TeamDialog')).TeamDialog);

/** One's own teams or, for the board, the club's. */
export function TeamList(): ReactNode {
  const user = useSignedInUser();
  const query = api.useQuery('get', '/zephyr/teams');
  const [isCreating, setCreating] = useFormDialog('zephyr.team.new');
  const canLead = holdsTokens(user);

  return (
    <Section
      title={user.isBoard ? "The club's teams" : 'Your teams'}
      description="A team's reservations show for everyone on it, and the board can grant it a weekly slot."
      actions={
        canLead && (
          <Button icon={<Plus />} onClick={() => setCreating(true)}>
            New Team
          </Button>
        )
      }
    >
      <Loaded query={query} title="Failed to fetch the teams" level={3} height="16rem">
        {({ teams }) =>
          teams.length === 0 ? (
            <Card>
              <EmptyState level={3} icon={<Users />} title="No teams yet">
                {canLead
                  ? 'Start one, and add the people you play with.'
                  : 'A captain can add you to theirs.'}
              </EmptyState>
            </Card>
          ) : (
            <Grid as="ul" min="22rem" keepColumns>
              {teams.map((team) => (
                <TeamCard key={team.id} team={team} />
              ))}
            </Grid>
          )
        }
      </Loaded>
      {isCreating && <TeamDialog onClose={() => setCreating(false)} />}
    </Section>
  );
}
