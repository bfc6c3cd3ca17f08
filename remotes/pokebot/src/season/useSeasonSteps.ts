import { useInvalidate, useToast } from '@guildhall/sdk';
import { api } from '../api/api';
import { choiceOf, type Offer } from '../choose/offers';

interface SeasonSteps {
  keep(): Promise<void>;
  getOptions(): Promise<void>;
  reroll(): Promise<void>;
  select(offer: Offer): Promise<void>;
}

/** Each step ends by asking the server where the update stands, which moves the page on. */
export function useSeasonSteps(): SeasonSteps {
  const toast = useToast();
  const invalidate = useInvalidate();

  async function take(call: Promise<unknown>, success: string): Promise<void> {
    try {
      await call;
      toast.success(success);
    } finally {
      await invalidate('/pokebot/season/choose');
    }
  }

  return {
    keep: () =>
      take(
        api.client.POST('/pokebot/season/choose/keep'),
        'Pokemon kept successfully! Welcome to the new season.',
      ),
    getOptions: () =>
      take(api.client.POST('/pokebot/season/choose/decide-new'), 'New pokemon options generated!'),
    reroll: () => take(api.client.POST('/pokebot/season/reroll'), 'New pokemon options generated!'),
    select: (offer) =>
      take(
        api.client.POST('/pokebot/season/choose/select', { body: choiceOf(offer) }),
        'New pokemon chosen successfully! Welcome to the new season.',
      ),
  };
}
