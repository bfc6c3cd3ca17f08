import { useCapability } from '@guildhall/sdk';
import { api, type Schemas } from '../api/api';

type Names = Schemas['PokemonName'][];

/** The names to suggest. Where the server offers them apart, a live update need not resend them. */
export function useNames(sentWithRound: Names): Names {
  const options = { enabled: useCapability('pokebot-names'), staleTime: Number.POSITIVE_INFINITY };
  return api.useQuery('get', '/pokebot/names', {}, options).data?.pokemons ?? sentWithRound;
}
