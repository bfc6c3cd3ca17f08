import { OFFER_COUNT } from '@guildhall/rules/pokebot/partner';
import { Card, Grid, Stack } from '@guildhall/ui';
import { Heart, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { ConfirmedButton } from '../choose/ConfirmedButton';
import { Stage } from '../partner/Stage';
import { GenderIcon, Traits } from '../partner/Traits';
import { useSeasonSteps } from './useSeasonSteps';

export function KeepOrChange({ partner }: { partner: Schemas['SeasonPartner'] }): ReactNode {
  const { keep, getOptions } = useSeasonSteps();
  const name = partner.nick_name ?? partner.pokemon_name;
  const sprite = partner.is_shiny
    ? partner.sprite_front_shiny_default
    : partner.sprite_front_default;

  return (
    <Card>
      <Grid gap={6} min="18rem">
        <Stage sprite={sprite} name={partner.pokemon_name} />
        <Stack>
          <Stack gap={2}>
            <h2 translate="no">
              {name} <GenderIcon gender={partner.gender} />
            </h2>
            <Traits nature={partner.nature} shiny={partner.is_shiny} />
          </Stack>
          <p>
            Your {partner.pokemon_name} is ready for another season. Stay together, or meet{' '}
            {OFFER_COUNT} new Pokémon. Either way you start at level {partner.level}.
          </p>
          <ConfirmedButton
            size="lg"
            icon={<Heart />}
            question={`${name} will start the new season at level ${partner.level}. You cannot change partner until the next one.`}
            confirmLabel="Keep My Partner"
            onConfirm={keep}
          >
            Keep {partner.pokemon_name}
          </ConfirmedButton>
          <ConfirmedButton
            variant="secondary"
            icon={<Shuffle />}
            question={`You will say goodbye to ${name} before you see the new options. This cannot be undone this season.`}
            confirmLabel="Show New Options"
            onConfirm={getOptions}
          >
            Get New Options
          </ConfirmedButton>
        </Stack>
      </Grid>
    </Card>
  );
}
