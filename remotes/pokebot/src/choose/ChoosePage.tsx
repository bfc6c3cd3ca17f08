import { useInvalidate } from '@guildhall/sdk';
import { LoadFailure, Page, PageHeader, Skeleton } from '@guildhall/ui';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { ContinueOnward } from '../partner/ContinueOnward';
import { ConfirmedButton } from './ConfirmedButton';
import { OfferCarousel } from './OfferCarousel';
import { choiceOf } from './offers';
import { RerollButton } from './RerollButton';

export function ChoosePage(): ReactNode {
  return (
    <Page width="medium">
      <PageHeader
        eyebrow="Pokebot"
        title="Choose Your Partner"
        subtitle="One of these will join you in the daily games, and grow with every guess you make and every event you attend."
      />
      <Offers />
    </Page>
  );
}

function Offers(): ReactNode {
  const invalidate = useInvalidate();
  // Refetching after a refusal too catches up with what was done in another tab.
  const onSettled = () => invalidate('/pokebot/choose', '/pokebot/reroll');
  const offers = api.useQuery('get', '/pokebot/choose', {}, { gcTime: 0 });
  const rerolls = api.useQuery('get', '/pokebot/reroll', {}, { gcTime: 0 });
  const choose = api.useMutation('post', '/pokebot/choose', { onError: onSettled });
  const reroll = api.useMutation('post', '/pokebot/reroll', { onSettled });

  if (choose.isSuccess || offers.data?.redirect) return <ContinueOnward />;
  const failed = [offers, rerolls].find((query) => query.isLoadingError);
  if (failed) return <LoadFailure title="Failed to load your options" query={failed} />;
  if (!offers.data || !rerolls.data) return <Skeleton shape="card" height="30rem" />;

  const options = offers.data.pokebot_options ?? [];
  const rerollsLeft = rerolls.data.rerolls;
  return (
    <OfferCarousel
      offers={options}
      actions={(shown) => (
        <>
          <ConfirmedButton
            size="lg"
            icon={<Heart />}
            question="Are you sure you want to select this Pokémon as your avatar? This action cannot be undone."
            confirmLabel={`Choose ${shown.pokemon_name}`}
            offer={shown}
            among={options}
            onConfirm={() => choose.mutateAsync({ body: choiceOf(shown) })}
          >
            Confirm Partner
          </ConfirmedButton>
          <RerollButton
            label="New Options"
            rerolls={rerollsLeft}
            onReroll={() => reroll.mutateAsync({})}
          />
        </>
      )}
    />
  );
}
