import { Card, EmptyState } from '@guildhall/ui';
import { Heart, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmedButton } from '../choose/ConfirmedButton';
import { OfferCarousel } from '../choose/OfferCarousel';
import type { Offer } from '../choose/offers';
import { RerollButton } from '../choose/RerollButton';
import { useSeasonSteps } from './useSeasonSteps';

interface SeasonOffersProps {
  offers: Offer[];
  rerolls: number;
  /** Whether they came while the player watched. */
  isNews: boolean;
}

export function SeasonOffers({ offers, rerolls, isNews }: SeasonOffersProps): ReactNode {
  const { getOptions, reroll, select } = useSeasonSteps();

  if (offers.length === 0) {
    const generate = (
      <ConfirmedButton
        icon={<Shuffle />}
        question="Your new partner will be one of the options you get now."
        confirmLabel="Show New Options"
        onConfirm={getOptions}
      >
        Generate New Options
      </ConfirmedButton>
    );
    return (
      <Card>
        <EmptyState title="No options yet" illustration="pokebot" action={generate} />
      </Card>
    );
  }

  return (
    <OfferCarousel
      offers={offers}
      isNews={isNews}
      actions={(shown) => (
        <>
          <ConfirmedButton
            size="lg"
            icon={<Heart />}
            question={`${shown.pokemon_name} will be your partner for the whole season. This cannot be undone.`}
            confirmLabel="Start the Season"
            offer={shown}
            among={offers}
            onConfirm={() => select(shown)}
          >
            Choose {shown.pokemon_name}
          </ConfirmedButton>
          <RerollButton label="Reroll" rerolls={rerolls} onReroll={reroll} />
        </>
      )}
    />
  );
}
